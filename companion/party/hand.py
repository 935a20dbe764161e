"""One deal of the cards, from shuffle to result."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from companion.party.players import Order, PlayerId, among, excluding, inserted
from companion.party.ranks import Ranks
from companion.rules.settings import DEFAULTS, Settings

Phase = Literal["lobby", "dealing", "trading", "playing"]
Mishap = Literal["fallen", "foul", "left"]


class Exits(Struct, frozen=True, omit_defaults=True):
    """Who has put their cards down, and why. Each list is in the order that it happened."""

    out: Order = ()
    fouled: Order = ()
    left: Order = ()
    fallen: PlayerId | None = None

    @property
    def mishaps(self) -> dict[PlayerId, Mishap]:
        """Those who finish below the player left holding cards, best place first."""
        mishaps: dict[PlayerId, Mishap] = {self.fallen: "fallen"} if self.fallen else {}
        mishaps.update(dict.fromkeys(reversed(self.fouled), "foul"))
        mishaps.update(dict.fromkeys(reversed(self.left), "left"))
        return mishaps

    def without(self, player: PlayerId) -> "Exits":
        out, fouled, left = (excluding(each, player) for each in (self.out, self.fouled, self.left))
        return Exits(out, fouled, left, None if self.fallen == player else self.fallen)

    def restoring(self, player: PlayerId, earlier: "Exits") -> "Exits":
        """Put `player` back where they stood in `earlier`, leaving everyone else as they are."""
        rest = self.without(player)

        def put_back(now: Order, then: Order) -> Order:
            if player not in then:
                return now
            ahead = among(now, then[: then.index(player)])
            return inserted(now, player, now.index(ahead[-1]) + 2 if ahead else 1)

        return Exits(
            put_back(rest.out, earlier.out),
            put_back(rest.fouled, earlier.fouled),
            put_back(rest.left, earlier.left),
            player if earlier.fallen == player else rest.fallen,
        )

    def kind_of(self, player: PlayerId) -> Mishap | Literal["out"] | None:
        return "out" if player in self.out else self.mishaps.get(player)

    def __bool__(self) -> bool:
        return bool(self.out or self.fouled or self.left or self.fallen)


class Result(Struct, frozen=True, omit_defaults=True):
    order: Order
    points: tuple[int, ...]
    mishaps: Mapping[PlayerId, Mishap] = {}

    def place_of(self, player: PlayerId) -> int | None:
        return self.order.index(player) + 1 if player in self.order else None


class Tick(Struct, frozen=True):
    """A trade that has been made, with any cards that either side chose to note."""

    low: PlayerId
    high: PlayerId
    cards: tuple[str, ...] = ()


class Hand(Struct, frozen=True):
    number: int
    phase: Phase = "dealing"
    players: Order = ()
    """Whoever was dealt in. Empty until play starts."""
    exits: Exits = Exits()
    ticks: tuple[Tick, ...] = ()
    trades_cancelled: bool = False
    reversed: bool | None = None
    """Whether a revolution has turned the order over. None until the table calls one."""
    deadline: int | None = None
    """For the deal."""
    settings: Settings = DEFAULTS
    """As when play started; once the hand has closed, as it was scored."""
    # Kept when the hand closes, so that it can be opened again.
    ranks: Ranks = Ranks()
    seating: Order = ()
    result: Result | None = None
    """None while the hand is open, and for a hand that was dropped."""

    @property
    def in_play(self) -> bool:
        return self.phase == "playing"

    @property
    def holding(self) -> Order:
        """Whoever still holds cards."""
        done = {*self.exits.out, *self.exits.mishaps}
        return tuple(player for player in self.players if player not in done)

    @property
    def order_so_far(self) -> Order:
        """The finishing order, once no more than one player holds cards."""
        return (*self.exits.out, *self.holding, *self.exits.mishaps)

    def tick_of(self, low: PlayerId, high: PlayerId) -> Tick | None:
        return next((tick for tick in self.ticks if (tick.low, tick.high) == (low, high)), None)


class Scored(NamedTuple):
    hand: Hand
    result: Result
