"""A story, and the choice among its wordings."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from companion.common.messages import Message, Text
from companion.party.state.game import Game
from companion.party.state.players import Order, PlayerId

Wordings = tuple[Message, ...]
"""Alternative wordings, with no full stop. Those from `say_n` are declared with a count of 1."""


class Story(Struct, frozen=True):
    wordings: Wordings
    other: PlayerId | None = None
    """The player whom `{name}` stands for."""
    values: Mapping[str, object] = {}

    @property
    def others(self) -> Order:
        return (self.other,) if self.other else ()

    def told(self, game: Game, turn: int) -> Text:
        """Return the wording whose turn it is."""
        name = game.name(self.other) if self.other else ""
        return self.wordings[turn % len(self.wordings)].using(name=name, **self.values)


def turn_among(uses: Iterable[int], now: int, stretch: int) -> int:
    """Return a number that rises by one with each use of a story, to pick its wording by.

    `uses` are the hands or entries that had it before `now`. Counting them all would
    cost more as the night went on, so the count starts again with each `stretch`, one wording back.
    """
    stretches, into_this_one = divmod(now, stretch)
    return sum(use >= now - into_this_one for use in uses) - stretches
