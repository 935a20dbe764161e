"""One line of the briefing."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from companion.common.messages import Text
from companion.party.state.players import PlayerId


class Instruction(Struct, frozen=True, omit_defaults=True):
    topic: str
    text: Text
    parts: Mapping[PlayerId, tuple[Text, ...]] = {}
    """The sentences for each player concerned: their task, followed by any details."""
    done: bool = False
    when: Literal["in_time", "overdue"] | None = None
    """Whether the line applies only before the deal's deadline or only after. None means both."""
