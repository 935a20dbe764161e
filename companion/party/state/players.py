"""The people at the table. A player is known by id; a name is only ever a label."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Struct

from companion.common.messages import say
from companion.common.user_text import tidy
from companion.party.state.avatars import Avatar
from companion.rules.declared.deal import Direction

PlayerId = Annotated[str, "player"]
"""The mark lets an import find every field that names a player, and check it."""
Order = tuple[PlayerId, ...]

Status = Literal["in", "away", "left", "unjoined"]
"""`unjoined`: their joining was undone, so only the log still speaks of them."""

LONGEST_NAME = 24


class Player(Struct, frozen=True):
    id: PlayerId
    name: str
    avatar: Avatar
    arrived: tuple[int, bool]
    """The hand in which they joined, and whether it was in play."""
    status: Status = "in"
    person: str | None = None
    """Who they are to the crew, if they come from an earlier night."""
    awaited: bool = False
    """They come from an earlier night, and have yet to turn up to this one."""


def inserted(order: Order, player: PlayerId, place: int) -> Order:
    return (*order[: place - 1], player, *order[place - 1 :])


def excluding(order: Order, player: PlayerId) -> Order:
    return tuple(each for each in order if each != player)


def among(order: Order, others: Container[PlayerId]) -> Order:
    """Those of `order` who are also in `others`."""
    return tuple(each for each in order if each in others)


def clockwise_from(player: PlayerId | None, seating: Order) -> Order:
    start = seating.index(player) if player in seating else 0
    return (*seating[start:], *seating[:start])


def as_played(seating: Order, direction: Direction) -> Order:
    """Put clockwise seats in the direction of play, or those in that direction back clockwise."""
    return seating if direction == "clockwise" else seating[::-1]


def tidy_name(name: str) -> str:
    return tidy(name, what=say("A name"), longest=LONGEST_NAME, code="bad_name")
