"""The files that the server streams, each joined into one piece."""

from companion.archive.export import export_lines, secrets_in
from companion.archive.spreadsheet import spreadsheet_parts


def export_of(log):
    return b"".join(export_lines(log, len(log), secrets_in(log), {}))


def spreadsheet_of(game):
    return b"".join(spreadsheet_parts(game))
