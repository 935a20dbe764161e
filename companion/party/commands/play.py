"""A hand as it is dealt and played."""

from typing import Annotated

from msgspec import Meta

from companion.party.checks import require_enough
from companion.party.commands.base import AboutPlayer, Command
from companion.party.draft import Draft
from companion.party.events.play import Fouled, PhaseSet, TradeFinished, WentOut
from companion.party.events.scoring import FouledLate
from companion.party.game import Game
from companion.party.hand import Hand, Result
from companion.party.moves import rescore, start_play
from companion.party.penalising import penalise_low_places
from companion.party.players import PlayerId, excluding, inserted
from companion.rules.cards import read_card
from companion.rules.refusals import NotNow, NotYours


class FinishDeal(Command, frozen=True, kw_only=True, tag="finish_deal"):
    needs_hand = True

    def is_so(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return hand is not None and hand.phase in ("trading", "playing")

    def decide(self, draft: Draft) -> None:
        if draft.game.trades:
            require_enough(draft.game.seating)
            draft.add(PhaseSet("trading"))
        else:
            start_play(draft)


class StartHand(Command, frozen=True, kw_only=True, tag="start_hand"):
    needs_hand = True

    def is_so(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return hand is not None and hand.in_play

    def decide(self, draft: Draft) -> None:
        start_play(draft)


class FinishTrade(AboutPlayer, frozen=True, kw_only=True, tag="finish_trade"):
    cards: Annotated[tuple[str, ...], Meta(max_length=26)] = ()
    needs_hand = True

    def is_so(self, draft: Draft) -> bool:
        game, hand = draft.game, draft.game.hand_numbered(self.hand)
        if hand is None:
            return False
        pairs = [(tick.low, tick.high) for tick in hand.ticks]
        if hand is game.hand:
            pairs = [
                (each.low, each.high) for each in game.trades if (each.low, each.high) in pairs
            ]
        return any(self.player in pair for pair in pairs)

    def decide(self, draft: Draft) -> None:
        game = draft.game
        cards = tuple(read_card(card, game.settings) for card in self.cards)
        trade = next((each for each in game.trades if self.player in (each.low, each.high)), None)
        if trade is None:
            raise NotNow("no_trade", "{name} has no trade this hand.", name=game.name(self.player))
        if draft.actor not in (trade.low, trade.high) and not draft.is_host:
            raise NotYours(
                "not_your_trade",
                "Only {low}, {high} or a host can tick off that trade.",
                low=game.name(trade.low),
                high=game.name(trade.high),
            )
        if game.hand.phase in ("lobby", "dealing"):
            draft.add(PhaseSet("trading"))
        draft.end_preamble()
        draft.add(TradeFinished(trade.low, trade.high, cards))


class GoOut(AboutPlayer, frozen=True, kw_only=True, tag="go_out"):
    needs_hand = True
    records = True

    def is_so(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        if hand is None:
            return False
        if hand.result and self.player not in hand.exits.out:
            clean = [each for each in hand.result.order if each not in hand.result.mishaps]
            return self.player in clean[:-1]
        return self.player in hand.exits.out

    def decide(self, draft: Draft) -> None:
        start_play(draft)
        _require_cards(draft.game, self.player)
        draft.end_preamble()
        draft.add(WentOut(self.player, len(draft.game.hand.exits.out) + 1))


class Foul(AboutPlayer, frozen=True, kw_only=True, tag="foul"):
    needs_hand = True
    records = True

    def is_so(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return hand is not None and (hand.result or hand.exits).mishaps.get(self.player) == "foul"

    def is_stale(self, game: Game) -> bool:
        return super().is_stale(game) and not self._just_ended(game)

    def decide(self, draft: Draft) -> None:
        ended = self._just_ended(draft.game)
        if ended and ended.result:
            self._rescore(draft, ended, ended.result)
            return
        start_play(draft)
        if self.player not in draft.game.hand.exits.out:
            _require_cards(draft.game, self.player)
        draft.end_preamble()
        draft.add(Fouled(self.player))

    def _just_ended(self, game: Game) -> Hand | None:
        last = game.last_scored
        latest = last and last.number == self.hand == game.hands_started
        return last if latest else None

    def _rescore(self, draft: Draft, hand: Hand, result: Result) -> None:
        if self.player not in result.order or result.mishaps.get(self.player) == "left":
            raise NotNow(
                "not_in_hand",
                "{name} did not play that hand to its end.",
                name=draft.game.name(self.player),
            )
        others = excluding(result.order, self.player)
        below = sum(result.mishaps.get(each) in ("foul", "left") for each in others)
        order = inserted(others, self.player, len(result.order) - below)
        draft.add(FouledLate(hand.number, self.player))
        rescore(draft, hand, order, {**result.mishaps, self.player: "foul"})
        # Unlike a correction, this is part of the hand, so its penalties follow the new order.
        penalise_low_places(draft, draft.game.past[hand.number - 1])


_WITHOUT_CARDS = {
    None: "{name} was not dealt into this hand. Deal them in under Table.",
    "fallen": "{name} has fallen. If {name} was really first out, fix the order.",
    "foul": "{name} has fouled, and is out of this hand.",
    "left": "{name} has left this hand.",
}


def _require_cards(game: Game, player: PlayerId) -> None:
    if player not in game.hand.holding:
        sentence = _WITHOUT_CARDS[game.hand.exits.mishaps.get(player)]
        raise NotNow("not_in_hand", sentence, name=game.name(player))
