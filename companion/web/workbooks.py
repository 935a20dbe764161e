"""Makes `export.xlsx`."""

from collections.abc import Callable

from companion.archive.workbook import count_rows, workbook_lines
from companion.common.languages import Language
from companion.common.scheduling import Pause
from companion.party.state.game import Game
from companion.web.middleware.concurrency import turn_to_report

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MOST_ROWS_IF_SHORT = 5000

WorkbookWriter = Callable[[bytes], bytes]
"""Turns rows, as lines of JSON, into a workbook."""


def make_workbook(game: Game, language: Language, write: WorkbookWriter, pause: Pause) -> bytes:
    """Return the file. One short workbook and one long one are made at a time, to bound memory."""
    length = "short" if count_rows(game, pause) <= MOST_ROWS_IF_SHORT else "long"
    with turn_to_report("every party", f"{length} workbook"):
        lines = bytearray()
        for part in workbook_lines(game, language):
            lines += part
            pause()
        return write(bytes(lines))
