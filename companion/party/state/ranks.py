"""The ranks in force: who is President, who is last, and everyone between."""

from msgspec import Struct
from msgspec.structs import replace

from companion.party.state.players import Order, PlayerId, among


class Swap(Struct, frozen=True):
    """Two players have exchanged ranks, and must exchange their seats and cards."""

    players: tuple[PlayerId, PlayerId]
    match: int
    outs: int
    """How many players were out at the time. Another out shows that play has gone on."""


class Ranks(Struct, frozen=True, omit_defaults=True):
    order: Order = ()
    earned: bool = False
    """Whether the ranks were won. Drawn ranks bring no trades and no powers."""
    term: int = 0
    """The term's number, which rises when a hand ends and when the table sets the ranks."""
    hand: int | None = None
    """The hand whose result these ranks follow, unless the table has set them since."""
    votes: Order = ()
    """Who has voted to impeach this President."""
    roll: Order = ()
    """The order including anyone who has stepped away, to keep their place. Empty if nobody has."""
    upset: bool = False
    """Whether a swap, impeachment or reversal has happened, so a fix of `hand` changes no rank."""
    elected: PlayerId | None = None
    """The winner of `hand`. A fix that changes the winner renews the right to a decree."""
    swap: Swap | None = None
    """The swap that last changed the ranks, if one did."""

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
        """Return these ranks in the order of `roll`. Votes are dropped if the President changes."""
        order = among(roll, present)
        votes = among(self.votes, order) if order[:1] == self.order[:1] else ()
        return replace(self, order=order, votes=votes, roll=() if roll == order else roll)

    def follow(self, hand: int) -> bool:
        """Return whether a fix of that hand would change these ranks."""
        return self.hand == hand and not self.upset

    def corrected(self, order: Order) -> "Ranks":
        """Return the ranks of the same term, after its hand was fixed to end in `order`."""
        elected = self.elected if order[:1] == self.everyone[:1] else order[0]
        return replace(self.called(order, order), elected=elected)

    def reordered(self, order: Order) -> "Ranks":
        """Return the ranks in another order, without moving anyone who has stepped away."""
        moving = iter(order)
        roll = tuple(next(moving) if each in order else each for each in self.everyone)
        return self.called(roll, order)

    def last_among(self, players: Order) -> PlayerId | None:
        """Return the lowest of two or more ranked `players`, even if they have stepped away."""
        ranked = among(self.everyone, players)
        return ranked[-1] if self.earned and len(ranked) > 1 else None

    def president_among(self, players: Order) -> PlayerId | None:
        """Return the highest ranked of `players`, even if they have stepped away."""
        return next(iter(among(self.everyone, players)), None) if self.earned else None
