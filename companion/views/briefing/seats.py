"""Who changes chairs."""

from collections.abc import Iterator
from itertools import pairwise

from companion.party.game import Game
from companion.party.players import Order, PlayerId, among, clockwise_from
from companion.rules.words import say
from companion.views.briefing.line import Line


def seats(game: Game) -> Iterator[Line]:
    if game.settings.seating != "by_rank" or not game.ranks.order:
        return
    head = game.ranks.order[0]
    now = clockwise_from(head, among(game.chairs, game.ranks.order))
    last = game.last_scored
    movers = _movers(now, last.seating if last else ())
    if game.hand.in_play:
        movers |= _movers(now, game.hand.players)
    parts = {
        player: (say("Sit on {name}’s left.", name=game.name(right)),)
        for right, player in pairwise(now)
        if player in movers
    }
    if parts:
        text = say(
            "Seats, clockwise from {head}: {names}.",
            head=game.name(head),
            names=game.names(now[1:]),
        )
        yield Line("seat", text, parts)


def _movers(now: Order, before: Order) -> set[PlayerId]:
    """Whoever is in another chair, counting from the President, who stays put."""
    stayed = zip(now, clockwise_from(now[0], among(before, now)), strict=False)
    return set(now) - {player for player, occupant in stayed if player == occupant}
