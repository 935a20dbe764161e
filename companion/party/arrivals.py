"""Where those who come and go stand in the ranks."""

from companion.party.game import Game
from companion.party.players import PlayerId, among, inserted
from companion.party.ranks import Ranks


def ranks_for_those_present(game: Game) -> Ranks:
    """Mid-hand, someone with no cards is not ranked until the hand ends."""
    present = among(tuple(game.players), among(game.seating, game.dealt_to))
    roll = game.ranks.everyone
    if not roll:
        return game.ranks
    for player in present:
        if player not in roll:
            ranked = among(roll, present)
            above = ranked[: _place_on_arrival(game, player, len(ranked)) - 1]
            below = ranked[len(above) :]
            roll = inserted(roll, player, roll.index(below[0]) + 1 if below else len(roll) + 1)
    return game.ranks.called(roll, present)


def _place_on_arrival(game: Game, player: PlayerId, ranked: int) -> int:
    """After a missed hand, the worse of their old place and a newcomer's."""
    newcomers = (ranked + 1) // 2 + 1 if game.settings.newcomers == "middle" else ranked + 1
    for hand in reversed(game.past):
        for order in (hand.result.order if hand.result else (), hand.ranks.everyone):
            if player in order:
                return max(newcomers, order.index(player) + 1)
    return newcomers
