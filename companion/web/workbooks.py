"""Makes `export.xlsx` in a child process.

XlsxWriter packs a workbook in one call that cannot pause, and that takes seconds for a long party.
In a child it delays no tap, and its memory goes back to the system afterwards.
"""

import sys

from gevent import subprocess

from companion.archive import workbook_writer
from companion.archive.workbook import count_rows, workbook_lines
from companion.common.languages import Language
from companion.common.scheduling import Pause
from companion.party.state.game import Game
from companion.web.middleware.concurrency import turn_to_report

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MOST_ROWS_IF_SHORT = 5000
LONGEST_RUN_SECONDS = 120


def make_workbook(game: Game, language: Language, pause: Pause) -> bytes:
    """Return the file. One short workbook and one long one are made at a time, to bound memory."""
    length = "short" if count_rows(game, pause) <= MOST_ROWS_IF_SHORT else "long"
    with turn_to_report("every party", f"{length} workbook"):
        lines = bytearray()
        for part in workbook_lines(game, language):
            lines += part
            pause()
        # -P keeps the script's folder off the import path, where it could hide a library.
        return subprocess.run(
            [sys.executable, "-P", workbook_writer.__file__],
            input=bytes(lines),
            stdout=subprocess.PIPE,
            timeout=LONGEST_RUN_SECONDS,
            check=True,
        ).stdout
