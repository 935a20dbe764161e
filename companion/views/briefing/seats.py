"""The briefing's line about who must change seats."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from companion.common.messages import say
from companion.party.state.game import Game
from companion.party.state.players import among
from companion.party.state.seating import movers_between, order_by_points
from companion.views.briefing.instruction import Instruction

_SIT_BESIDE = {
    "clockwise": say("Sit on {name}’s left."),
    "anticlockwise": say("Sit on {name}’s right."),
}
_SEATS_FROM = {
    "clockwise": say("Seats, clockwise from {head}: {names}."),
    "anticlockwise": say("Seats, anticlockwise from {head}: {names}."),
}


def seats(game: Game) -> Iterator[Instruction]:
    by_rank = game.ranks.order if game.settings.seating == "by_rank" else ()
    if not (order := by_rank or order_by_points(game)):
        return
    head, direction = order[0], game.settings.direction
    now = game.in_turn_from(head, among(game.chairs, order))
    last = game.last_scored
    moved_from = partial(movers_between, game, now=now, first_stays=not by_rank)
    movers = {
        *game.hand.movers,
        *moved_from(among(last.seating, last.players) if last else now[:1]),
    }
    if game.hand.in_play:
        movers |= moved_from(game.hand.players)
    parts = {
        player: (_SIT_BESIDE[direction].using(name=game.name(before)),)
        for before, player in pairwise((*now, head))
        if player in movers
    }
    if parts:
        text = _SEATS_FROM[direction].using(head=game.name(head), names=game.names(now[1:]))
        yield Instruction("seat", text, parts)
