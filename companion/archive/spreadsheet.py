"""`export.csv`: one row for each player in each hand, in the form that Excel opens correctly."""

import csv
import io
import re
import unicodedata
from collections import Counter

from companion.party.game import Game
from companion.views.history import history_of

COLUMNS = ("match", "hand", "player", "place", "players", "title", "points", "total", "mishap")

_FORMULA = re.compile(r"[=+@#-]")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NUMBER_OR_DATE = re.compile(rf"(?=.*\d)(?:[\d\W]|e|[ap]m|(?:{_MONTH})[a-z]*+)*+|true|false")
# Where lists are split at semicolons, Excel starts a new cell after one, quoted or not.
_AFTER_SEMICOLON = re.compile(r"""(?<=;)(?=[\s"]*[=+@-])""")


def spreadsheet_of(game: Game) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for match in history_of(game):
        totals: Counter[str] = Counter()
        for hand in match.hands:
            for place, finish in enumerate(hand.finishes, 1):
                totals[finish.player] += finish.points or 0
                who = as_text(game.name(finish.player)), place, len(hand.finishes)
                score = as_text(finish.title), finish.points or 0, totals[finish.player]
                writer.writerow((match.number, hand.number, *who, *score, finish.mishap))
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def as_text(words: str) -> str:
    """An apostrophe goes before what a spreadsheet would run, or take for a number or a date."""
    plain = unicodedata.normalize("NFKC", words).lower()
    misread = _FORMULA.match(plain) or _NUMBER_OR_DATE.fullmatch(plain)
    return "'" * bool(misread) + _AFTER_SEMICOLON.sub("'", words)
