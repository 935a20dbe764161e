"""Writes `export.csv`: a row for each player in each hand, in a form that Excel opens correctly."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from companion.common.languages import ENGLISH, Language
from companion.party.state.game import Game
from companion.party.state.hand import Mishap
from companion.party.state.match import Match
from companion.views.reports.history import hands_by_match, played_hand

_FORMULA = re.compile(r"[=+@#-]")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NUMBER_OR_DATE = re.compile(rf"(?=.*\d)(?:[\d\W]|e|[ap]m|(?:{_MONTH})[a-z]*+)*+|true|false")
# Where lists are split at semicolons, Excel starts a new cell after one, quoted or not.
_AFTER_SEMICOLON = re.compile(r"""(?<=;)(?=[\s"]*[=+@-])""")


class Row(NamedTuple):
    """One player's result in one hand. The fields are the CSV's columns."""

    match: int
    hand: int
    player: str
    place: int
    players: int
    title: str
    points: int
    total: int
    mishap: Mishap | None


def spreadsheet_parts(game: Game) -> Iterator[bytes]:
    """Yield the file one hand at a time. It is in English for every reader."""
    yield codecs.BOM_UTF8 + _csv([Row._fields])  # Without the mark, Excel garbles accents.
    for rows in rows_by_hand(game, ENGLISH):
        yield _csv(
            row._replace(player=as_text(row.player), title=as_text(row.title)) for row in rows
        )


def rows_by_hand(game: Game, language: Language) -> Iterator[list[Row]]:
    """Yield the rows of each scored hand, first place first."""
    for match, scored in hands_by_match(game):
        so_far = Match()
        for number, each in enumerate(scored, 1):
            rows, finishes = [], played_hand(game, each, number).finishes
            so_far = so_far.counting(each.result)
            for place, finish in enumerate(finishes, 1):
                who = game.name(finish.player), place, len(finishes)
                title = finish.title.in_language(language)
                score = finish.points or 0, so_far.tally_of(finish.player).points
                rows.append(Row(match.number, number, *who, title, *score, finish.mishap))
            yield rows


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


@lru_cache
def as_text(words: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run, or read as a number or date."""
    plain = unicodedata.normalize("NFKC", words).lower()
    misread = _FORMULA.match(plain) or _NUMBER_OR_DATE.fullmatch(plain)
    return "'" * bool(misread) + _AFTER_SEMICOLON.sub("'", words)
