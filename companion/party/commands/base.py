from collections.abc import Collection
from enum import Enum, auto
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, field

from companion.party.draft import Draft
from companion.party.game import Game
from companion.party.players import Order, PlayerId
from companion.rules.refusals import Malformed

Number = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Sender(Enum):
    ANYONE = auto()
    TABLE = auto()
    """Any player or host."""
    HOST = auto()


class Command(Struct, frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    """A request, in the imperative. Tags and field names are the public API."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    hand: Number | None = None
    acting_as: PlayerId | None = field(default=None, name="as")

    sender: ClassVar[Sender] = Sender.TABLE
    needs_hand: ClassVar[bool] = False
    records: ClassVar[bool] = False
    """It says what the players it names did, so a host may keep it to them and to hosts."""
    timeless: ClassVar[bool] = False
    """It means the same whichever hand it was sent in."""

    def players_named(self) -> Collection[PlayerId | None]:
        return ()

    def is_so(self, draft: Draft) -> bool:
        """Whether someone else's tap has already done this."""
        return False

    def is_stale(self, game: Game) -> bool:
        return not self.timeless and self.hand not in (None, game.shown_hand)

    def open_to_leaver(self, draft: Draft) -> bool:
        return False

    def outlasts_the_party(self, draft: Draft) -> bool:
        return self.timeless

    def decide(self, draft: Draft) -> None:
        """Add the events that this command causes directly, or refuse."""
        raise NotImplementedError


class AboutPlayer(Command, frozen=True, kw_only=True):
    player: PlayerId

    def players_named(self) -> Collection[PlayerId | None]:
        return (self.player,)


class AboutOrder(Command, frozen=True, kw_only=True):
    order: Annotated[Order, Meta(max_length=100)]

    def players_named(self) -> Collection[PlayerId | None]:
        return self.order

    def require_exactly(self, game: Game, needed: Order, optional: Order = ()) -> None:
        """Refuse unless the order names each of `needed` once, and nobody who does not belong."""
        faults = {
            "The order names {names} twice.": [
                each for each in dict.fromkeys(self.order) if self.order.count(each) > 1
            ],
            "The order leaves out {names}.": [each for each in needed if each not in self.order],
            "The order should not include {names}.": [
                each for each in self.order if each not in (*needed, *optional)
            ],
        }
        for sentence, players in faults.items():
            if players:
                raise Malformed("bad_order", sentence, names=game.names(players))
