"""Declares `reverse`, with which each topic registers the inverses of its events."""

from functools import singledispatch

from companion.common.refusals import NotNow
from companion.party.deciding.draft import Draft
from companion.party.events.access.devices import HostAdmitted, SeatTaken
from companion.party.events.base import Event
from companion.party.events.hands.play import RoseUp
from companion.party.events.hands.scoring import FouledLate
from companion.party.events.matches import MatchReopened
from companion.party.events.penalties import DrinkChosen
from companion.party.state.game import Game


def overtaken() -> NotNow:
    return NotNow(
        "overtaken", "That has changed since, so it cannot be undone. Set it right instead."
    )


@singledispatch
def reverse(event: Event, draft: Draft, was: Game) -> bool:
    """Add the events that reverse `event`, and return whether there was anything to reverse.

    `was` is the game just before `event`.
    """
    raise NotImplementedError(f"{type(event).__name__} has no inverse")


@reverse.register(DrinkChosen)
@reverse.register(FouledLate)
@reverse.register(HostAdmitted)
@reverse.register(MatchReopened)
@reverse.register(RoseUp)
@reverse.register(SeatTaken)
def _nothing_to_put_right(event: Event, draft: Draft, was: Game) -> bool:
    return True
