"""Moments for players who take a seat."""

from collections.abc import Iterator

from companion.common.messages import say, verbatim
from companion.views.show.moment import Announcement
from companion.views.show.moments.context import MomentContext


def joins(context: MomentContext) -> Iterator[Announcement]:
    game, before, after = context.game, context.step.before, context.step.after
    if before.players is after.players:
        return
    for player in after.seating:
        if player not in before.seating and game.is_in(player):
            name, known = game.name(player), before.players.get(player)
            is_back = known is not None and known.status != "unjoined" and not known.awaited
            greeting = say("Welcome back, {name}.") if is_back else say("Welcome, {name}.")
            yield Announcement(
                kind="join",
                players=(player,),
                headline=verbatim(name),
                spoken=greeting.using(name=name),
            )
