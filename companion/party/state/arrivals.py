"""Where those who come and go stand in the ranks."""

from collections.abc import Container

from companion.common.messages import Text
from companion.party.state.game import Game
from companion.party.state.players import Order, PlayerId, among, excluding, inserted
from companion.party.state.ranks import Ranks
from companion.rules.titles import titles_by_place


def ranks_for_those_present(game: Game, late: Container[PlayerId]) -> Ranks:
    """Return the ranks with a place for everyone who is at the table and in this hand.

    A player who was dealt in `late` gets no rank if that would change another's title.
    """
    present = among(tuple(game.players), among(game.seating, game.dealt_to))
    roll = game.ranks.everyone
    if not roll:
        return game.ranks
    for player in present:
        others = excluding(roll, player) if player in late else roll
        if player not in roll:
            ranked = among(roll, present)
            below = ranked[_place_on_arrival(game, player, len(ranked)) - 1 :]
            roll = inserted(roll, player, roll.index(below[0]) + 1 if below else len(roll) + 1)
        if player in late and not _titles(game, others).items() <= _titles(game, roll).items():
            roll = others
    return game.ranks.called(roll, present)


def _titles(game: Game, roll: Order) -> dict[PlayerId, Text]:
    order = among(roll, game.hand.players)
    return dict(zip(order, titles_by_place(game.settings.titles, len(order)), strict=True))


def _place_on_arrival(game: Game, player: PlayerId, ranked: int) -> int:
    """Return a newcomer's place or, for someone back, the worse of that and their old one."""
    newcomers = (ranked + 1) // 2 + 1 if game.settings.newcomers == "middle" else ranked + 1
    for hand in reversed(game.past):
        for order in (hand.result.order if hand.result else (), hand.ranks.everyone):
            if player in order:
                return max(newcomers, order.index(player) + 1)
    return newcomers
