"""Rescores a night as if the names that a host has merged had been one player."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from companion.common.scheduling import Pause
from companion.party.state.game import Game
from companion.party.state.hand import Result
from companion.party.state.match import Match
from companion.party.state.players import PlayerId
from companion.views.reports.history import hands_by_match

Person = str


class Merges(Struct, frozen=True):
    into: Mapping[Person, Person]

    def __call__(self, person: Person) -> Person:
        """Return the person that `person` was merged into.

        Two hosts merging at once can make a cycle, which resolves to its first name in order.
        """
        path = [person]
        while (kept := self.into.get(path[-1])) and kept not in path:
            path.append(kept)
        return min(path[path.index(kept) :]) if kept else path[-1]


NO_MERGES = Merges({})


def kept_players(game: Game, merged: Merges) -> dict[PlayerId, PlayerId]:
    """Map each player to the player who gets their results, preferring the name that was kept."""
    persons = {player: merged(game.person_of(player)) for player in game.players}
    kept: dict[Person, PlayerId] = {}
    for player, person in persons.items():
        if person not in kept or game.person_of(player) == person:
            kept[person] = player
    return {player: kept[person] for player, person in persons.items()}


def as_merged(game: Game, merged: Merges, pause: Pause) -> Game:
    """Return the game with one player for each person in its results, totals and winners.

    Nothing else is changed, so it is fit only for reports.
    """
    kept = kept_players(game, merged)
    if all(player == other for player, other in kept.items()):
        return game
    past, matches = [*game.past], []
    for match, scored in hands_by_match(game):
        results = []
        for hand, result in scored:
            results.append(_merged_result(result, kept))
            past[hand.number - 1] = replace(hand, result=results[-1])
            pause()
        matches.append(_recounted(match, results, pause))
    return replace(game, past=tuple(past), past_matches=tuple(matches[:-1]), match=matches[-1])


def _merged_result(result: Result, kept: Mapping[PlayerId, PlayerId]) -> Result:
    """Return a result under the kept names. Someone who played under two gets the better place."""
    points, mishaps = {}, {}
    for player, scored in zip(result.order, result.points, strict=True):
        if kept[player] not in points:
            points[kept[player]] = scored
            if player in result.mishaps:
                mishaps[kept[player]] = result.mishaps[player]
    return replace(result, order=tuple(points), points=tuple(points.values()), mishaps=mishaps)


def _recounted(match: Match, results: list[Result], pause: Pause) -> Match:
    match = replace(match, hands=0, tallies={}, missed=0)
    for result in results:
        match = match.counting(result)
        pause()
    if not (match.ending and results):
        return match
    positions = match.standings(match.ending.settings, results[-1])
    winners = tuple(player for player, position in positions.items() if position == 1)
    return replace(match, ending=replace(match.ending, winners=winners))
