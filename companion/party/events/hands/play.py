"""Events about the open hand, from its deal to its last exit."""

from typing import ClassVar

from msgspec.structs import replace

from companion.party.events import format_1
from companion.party.events.base import Event
from companion.party.events.resolved import Resolved, settings_in
from companion.party.state.access import Access, Device
from companion.party.state.dealt import Dealt
from companion.party.state.game import Game
from companion.party.state.hand import Exit, Exits, Hand, Phase, Tick
from companion.party.state.players import Order, PlayerId
from companion.rules.settings import DEFAULTS


class HandEvent(Event, frozen=True):
    """An event that changes nothing but the open hand."""

    def fold(self, game: Game) -> Game:
        return replace(game, hand=self.fold_hand(game.hand))

    def fold_hand(self, hand: Hand) -> Hand:
        raise NotImplementedError


class PhaseSet(HandEvent, frozen=True, tag="phase_set"):
    """The hand went back to before its deal. In format 1, this also moved it on to trading."""

    phase: Phase

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(_before_play(hand), phase=self.phase, players=(), exits=Exits())


class CardsDealt(HandEvent, frozen=True, tag="cards_dealt"):
    """These players hold cards, and have yet to start playing them."""

    players: Order

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(_before_play(hand), phase="trading", players=self.players)


class DealFixed(HandEvent, frozen=True, tag="deal_fixed"):
    """The hand's dealer, share, trades or lead were settled. If `dealt` is None, it is redealt."""

    dealt: Dealt | None

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(hand, dealt=self.dealt)


class HandStarted(Event, frozen=True, tag="hand_started"):
    hand: int
    players: Order
    settings: Resolved | None = None

    def fold(self, game: Game) -> Game:
        stored = self.settings
        settings = settings_in(game, stored) if stored else format_1.settings_for_next_hand(game)
        hand = replace(game.hand, phase="playing", players=self.players, settings=settings)
        return replace(game, hand=hand)

    def fold_access(self, access: Access, device: Device) -> Access:
        """Note that the crew has come back to this party, if it had started another."""
        return replace(access, moved_on=False) if access.moved_on else access


class TradeFinished(HandEvent, frozen=True, tag="trade_finished"):
    low: PlayerId
    high: PlayerId
    cards: tuple[str, ...] = ()

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(hand, ticks=(*hand.ticks, Tick(self.low, self.high, self.cards)))


class TradeReopened(HandEvent, frozen=True, tag="trade_reopened"):
    low: PlayerId
    high: PlayerId

    def fold_hand(self, hand: Hand) -> Hand:
        tick = hand.tick_of(self.low, self.high)
        return replace(hand, ticks=tuple(each for each in hand.ticks if each != tick))


class TradesCancelled(HandEvent, frozen=True, tag="trades_cancelled"):
    cancelled: bool

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(hand, trades_cancelled=self.cancelled)


class ExitEvent(HandEvent, frozen=True):
    """A player put their cards down. This replaces any earlier exit of theirs."""

    player: PlayerId
    place: int = 0
    """The player's place among the exits of this kind. 0 means the latest."""
    at: int | None = None
    """When the exit was tapped."""

    exit: ClassVar[Exit]

    def fold_hand(self, hand: Hand) -> Hand:
        exits = hand.exits.adding(self.player, self.exit, self.place)
        if self.at is None:
            return replace(hand, exits=exits)
        return replace(hand, exits=exits, times={**hand.times, (self.exit, self.player): self.at})


class WentOut(ExitEvent, frozen=True, tag="went_out"):
    exit = "out"


class Fouled(ExitEvent, frozen=True, tag="fouled"):
    exit = "foul"


class LeftHand(ExitEvent, frozen=True, tag="left_hand"):
    exit = "left"


class PresidentFell(ExitEvent, frozen=True, tag="president_fell"):
    exit = "fallen"


class RoseUp(Event, frozen=True, tag="rose_up"):
    """Last place went out first, which ends the hand. Its result follows."""

    player: PlayerId


class ExitRetimed(Event, frozen=True, tag="exit_retimed"):
    """A tap that had waited shows that `player` put their cards down sooner than the hand says."""

    hand: int
    player: PlayerId
    exit: Exit
    at: int | None
    exits: Exits | None = None
    """The hand's new exits, or None if no place changes. Other waiting taps still use the time."""

    @property
    def is_private(self) -> bool:
        return self.exits is None

    def fold(self, game: Game) -> Game:
        hand = game.hand if self.hand == game.hand.number else game.past[self.hand - 1]
        times = {key: at for key, at in hand.times.items() if key != (self.exit, self.player)}
        if self.at is not None:
            times[self.exit, self.player] = self.at
        return game.with_hand(replace(hand, times=times, exits=self.exits or hand.exits))


class HandRevised(HandEvent, frozen=True, tag="hand_revised"):
    """The record of who is in this hand and who has finished was put right."""

    players: Order
    exits: Exits

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(hand, players=self.players, exits=self.exits)


def _before_play(hand: Hand) -> Hand:
    return replace(hand, settings=DEFAULTS, reversed=None)


class DealTimed(HandEvent, frozen=True, tag="deal_timed"):
    deadline: int | None

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(hand, deadline=self.deadline)
