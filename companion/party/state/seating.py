"""Seats that go by rank, or by points."""

from operator import eq

from companion.party.state.game import Game
from companion.party.state.players import Order, PlayerId, among, as_played


def seats_in_order(game: Game, order: Order, *, first_stays: bool) -> Order:
    """Return the clockwise seating that has `order` in the direction of play.

    As few players as possible move, unless the first must stay put.
    """
    direction = game.settings.direction
    sitting = as_played(among(game.chairs, order), direction)
    return as_played(_turned_to_fit(order, sitting, first_stays=first_stays), direction)


def movers_between(game: Game, before: Order, now: Order, *, first_stays: bool) -> set[PlayerId]:
    """Return who must change chairs, to get from the clockwise seating `before` to `now`.

    `now` is in the direction of play.
    """
    sitting = as_played(among(before, now), game.settings.direction)
    turned = _turned_to_fit(among(now, sitting), sitting, first_stays=first_stays)
    return {*now} - {
        each for each, occupant in zip(turned, sitting, strict=True) if each == occupant
    }


def _turned_to_fit(order: Order, sitting: Order, *, first_stays: bool) -> Order:
    """Turn `order` round the table until most players keep the chairs that they are `sitting` in.

    Of equally good turns, the one that leaves the highest in `order` in place is chosen.
    """
    turns = (order.index(player) - sitting.index(player) for player in order)
    seatings = [(*order[turn:], *order[:turn]) for turn in turns] or [order]
    return (
        seatings[0] if first_stays else max(seatings, key=lambda each: sum(map(eq, each, sitting)))
    )


def order_by_points(game: Game) -> Order:
    """Return everyone at the table, lowest total first, or nobody unless seats now go by points.

    Of two who are level, the lower in the last hand comes first.
    """
    last = game.last_scored
    if not (game.is_between_sets and last and last.result and last.settings.reseat_by_points):
        return ()
    finishers = among(last.result.order[::-1], game.seating)
    everyone = dict.fromkeys((*finishers, *game.seating))
    return tuple(sorted(everyone, key=lambda player: game.match.score_of(player, game.settings)))
