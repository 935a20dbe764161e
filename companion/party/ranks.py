"""The pecking order in force."""

from msgspec import Struct
from msgspec.structs import replace

from companion.party.players import Order, PlayerId


class Ranks(Struct, frozen=True, omit_defaults=True):
    order: Order = ()
    earned: bool = False
    """False for drawn ranks, which bring no trades and no powers."""
    term: int = 0
    """Rises when a hand ends, and when the table sets the ranks to catch up."""
    hand: int | None = None
    """The hand whose result these ranks follow, unless the table has set them since."""
    votes: Order = ()
    """Who has voted to impeach this President."""

    @property
    def president(self) -> PlayerId | None:
        return self.order[0] if self.order and self.earned else None

    @property
    def last(self) -> PlayerId | None:
        return self.order[-1] if self.order else None

    @property
    def votes_needed(self) -> int:
        return (len(self.order) - 1) // 2 + 1

    def reordered(self, order: Order) -> "Ranks":
        """The same term in another order. Votes stand only against the same President."""
        votes = tuple(each for each in self.votes if each in order)
        return replace(self, order=order, votes=votes if order[:1] == self.order[:1] else ())

    def place_of(self, player: PlayerId) -> int | None:
        return self.order.index(player) + 1 if player in self.order else None
