"""The pecking order in force."""

from msgspec import Struct
from msgspec.structs import replace

from companion.party.state.players import Order, PlayerId, among


class Swap(Struct, frozen=True):
    """Two players have exchanged ranks, and must exchange their seats and cards."""

    players: tuple[PlayerId, PlayerId]
    match: int
    outs: int
    """How many were out at the time. Another out shows that play has gone on."""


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
    roll: Order = ()
    """While someone has stepped away, the order with them in it, so that they keep their place."""
    upset: bool = False
    """A swap, impeachment or reversal has changed them, so a fix of `hand` no longer does."""
    elected: PlayerId | None = None
    """Who won `hand`. The term's decree is theirs, so a fix that changes this renews it."""
    swap: Swap | None = None
    """The swap that last changed them, if one did."""

    @property
    def everyone(self) -> Order:
        return self.roll or self.order

    @property
    def president(self) -> PlayerId | None:
        return self.order[0] if self.order and self.earned else None

    @property
    def last(self) -> PlayerId | None:
        return self.order[-1] if self.order else None

    @property
    def votes_needed(self) -> int:
        return (len(self.order) - 1) // 2 + 1

    def called(self, roll: Order, present: Order) -> "Ranks":
        """Return these ranks with another roll. Votes stand only against the same President."""
        order = among(roll, present)
        votes = among(self.votes, order) if order[:1] == self.order[:1] else ()
        return replace(self, order=order, votes=votes, roll=() if roll == order else roll)

    def follow(self, hand: int) -> bool:
        """Whether a fix of that hand changes them."""
        return self.hand == hand and not self.upset

    def corrected(self, order: Order) -> "Ranks":
        """The same term, after the hand that began it was fixed to end in `order`."""
        elected = self.elected if order[:1] == self.everyone[:1] else order[0]
        return replace(self.called(order, order), elected=elected)

    def reordered(self, order: Order) -> "Ranks":
        """The same players in another order. Whoever has stepped away is not moved."""
        moving = iter(order)
        roll = tuple(next(moving) if each in order else each for each in self.everyone)
        return self.called(roll, order)

    def last_among(self, players: Order) -> PlayerId | None:
        """The lowest of two or more ranked `players`, even if they have since stepped away."""
        ranked = among(self.everyone, players)
        return ranked[-1] if self.earned and len(ranked) > 1 else None

    def president_among(self, players: Order) -> PlayerId | None:
        """The highest of `players`, even if they have since stepped away."""
        return next(iter(among(self.everyone, players)), None) if self.earned else None
