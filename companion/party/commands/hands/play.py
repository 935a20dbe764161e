"""Commands that report a hand's deal, its trades and its start."""

from typing import Annotated

from msgspec import Meta

from companion.common.refusals import NotNow, NotYours
from companion.party.commands.base import AboutPlayer, Command
from companion.party.commands.offers import Offer
from companion.party.deciding.checks import can_play
from companion.party.deciding.dealing import finish_deal, put_cards_out, start_play
from companion.party.deciding.draft import Draft
from companion.party.events.hands.play import TradeFinished
from companion.party.state.game import Game
from companion.rules.cards import read_card


class FinishDeal(Command, frozen=True, kw_only=True, tag="finish_deal"):
    """Say that the cards are dealt. The phase becomes `trading`, or `playing` with no trades."""

    needs_hand = True

    def already_applied(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return hand is not None and hand.phase in ("trading", "playing")

    def decide(self, draft: Draft) -> None:
        finish_deal(draft)


class StartHand(Command, frozen=True, kw_only=True, tag="start_hand"):
    """Start the hand, which fixes its players, rules, trades and lead."""

    needs_hand = True
    offers = (
        Offer("start", lambda game: can_play(game) and game.hand.phase == "lobby"),
        Offer("ask_if_dealt", lambda game: can_play(game) and not game.hand.players),
        Offer("dealt", lambda game: can_play(game) and _is_racing_to_deal(game)),
    )

    def already_applied(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return hand is not None and hand.in_play

    def decide(self, draft: Draft) -> None:
        start_play(draft)


class FinishTrade(AboutPlayer, frozen=True, kw_only=True, tag="finish_trade"):
    """Tick off a player's trade. It takes either side of the trade, or a host.

    Any `cards` that are noted stay sealed until the hand ends.
    """

    cards: Annotated[tuple[str, ...], Meta(max_length=26)] = ()
    needs_hand = True

    def already_applied(self, draft: Draft) -> bool:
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
        put_cards_out(draft)
        draft.mark_next_as_primary()
        draft.add(TradeFinished(trade.low, trade.high, cards))


def _is_racing_to_deal(game: Game) -> bool:
    is_a_race = game.settings.dealer_powers or game.settings.deal_seconds > 0
    return is_a_race and game.is_dealing and game.ranks.earned
