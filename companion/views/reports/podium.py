"""The standings over one or more matches, which the recap and the all-time table share."""

from fractions import Fraction
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.common.messages import Text, paragraph, say
from companion.common.scheduling import Pause, never_pause
from companion.party.state.game import Game
from companion.party.state.match import Match
from companion.views.reports.history import Matches, Standing, standings_of

STEPS = 3


class Podium(Struct):
    unit: Literal["points", "wins"]
    standings: list[Standing]
    tiebreak: Text | None
    """The reason why players with equal scores have different positions, if any do."""


def matches_of_night(every: Matches) -> Matches:
    """Return the matches that have a finished hand. If none has, return the current match."""
    return [(match, scored) for match, scored in every if scored] or every[-1:]


def podium_of(game: Game, matches: Matches, pause: Pause = never_pause) -> Podium:
    """Rank the players by total points, or by hands won if any match had no points.

    Ties are broken by the last match's `ties` rule.
    """
    by_wins = any(game.settings_of(match).points == "none" for match, _ in matches)
    settings = game.settings_of(matches[-1][0])
    scored = [each for _, hands in matches for each in hands]
    total = Match()
    for each in scored:
        total = total.counting(each.result)
        pause()
    standings = standings_of(
        total, replace(settings, points="none") if by_wins else settings, scored
    )
    return Podium("wins" if by_wins else "points", standings, _tiebreak(total, standings, by_wins))


def _tiebreak(total: Match, standings: list[Standing], by_wins: bool) -> Text | None:
    def average_place(standing: Standing) -> Fraction:
        tally = total.tallies[standing.player]
        return Fraction(tally.sum_of_places, tally.hands)

    by_average = dict.fromkeys(
        by_wins and average_place(a) != average_place(b)
        for a, b in pairwise(standings)
        if a.score == b.score and a.position < b.position and a.position <= STEPS
    )
    reasons = [
        say("Equal wins go by average place.") if each else say("The last hand broke the tie.")
        for each in by_average
    ]
    return paragraph(*reasons) if reasons else None
