from functools import singledispatch

from companion.party.draft import Draft
from companion.party.events.base import Event
from companion.party.game import Game
from companion.rules.refusals import NotNow


def overtaken() -> NotNow:
    return NotNow(
        "overtaken", "That has changed since, so it cannot be undone. Set it right instead."
    )


@singledispatch
def reverse(event: Event, draft: Draft, was: Game) -> bool:
    """`was` is the game just before `event`. By default there is nothing to put right."""
    return True
