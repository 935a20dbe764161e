"""Moves that several commands share."""

from collections.abc import Mapping

from companion.party.draft import Draft
from companion.party.events.play import (
    HandRevised,
    HandStarted,
    PhaseSet,
    TradeReopened,
    TradesCancelled,
)
from companion.party.events.scoring import HandDropped, HandScored
from companion.party.events.table import Cause, RanksChanged
from companion.party.game import Game
from companion.party.hand import Hand, Mishap, Result
from companion.party.players import Order, PlayerId, excluding
from companion.party.ranks import Ranks
from companion.rules.deal import FEWEST_PLAYERS, MOST_PLAYERS
from companion.rules.points import points_by_place
from companion.rules.refusals import NotNow
from companion.rules.settings import RULES


def require_match_on(game: Game) -> None:
    if game.over:
        raise NotNow("match_over", "The match is over. Start a new one to play on.")


def require_rule(key: str, in_force: bool) -> None:
    if not in_force:
        raise NotNow(
            "not_this_table",
            "This table does not play that way. A host can change “{rule}” under Rules.",
            rule=RULES[key].name,
        )


def require_enough(players: Order) -> None:
    if len(players) < FEWEST_PLAYERS:
        raise NotNow("too_few_players", "A hand needs {fewest} players.", fewest=FEWEST_PLAYERS)


def require_room(players: Order) -> None:
    if len(players) >= MOST_PLAYERS:
        raise NotNow(
            "table_full",
            "The table is full at {most} players. Someone must take a break first.",
            most=MOST_PLAYERS,
        )


def start_play(draft: Draft) -> None:
    game = draft.game
    require_match_on(game)
    if not game.hand.in_play:
        require_enough(game.seating)
        draft.add(HandStarted(game.hand.number, game.seating))


def deal_out(draft: Draft, player: PlayerId) -> None:
    """`player` never held cards in this hand after all."""
    hand = draft.game.hand
    others = excluding(hand.players, player)
    require_enough(others)
    draft.add(HandRevised(others, hand.exits.without(player)))


def deal_again(draft: Draft) -> None:
    hand = draft.game.hand
    draft.add(*(TradeReopened(tick.low, tick.high) for tick in hand.ticks))
    if hand.trades_cancelled:
        draft.add(TradesCancelled(cancelled=False))
    if hand.phase != "dealing":
        draft.add(PhaseSet("dealing"))


def drop_hand_in_play(draft: Draft) -> None:
    if draft.game.hand.in_play:
        draft.add(HandDropped(draft.game.hand.number))


def finish_hand(draft: Draft, order: Order, mishaps: Mapping[PlayerId, Mishap]) -> None:
    game = draft.game
    result = Result(order, points_by_place(game.settings.points, len(order)), mishaps)
    ranks = Ranks(order, earned=True, term=game.ranks.term + 1, hand=game.hand.number)
    draft.add(HandScored(game.hand.number, result), RanksChanged("hand", ranks))


def rescore(draft: Draft, hand: Hand, order: Order, mishaps: Mapping[PlayerId, Mishap]) -> None:
    result = Result(order, points_by_place(hand.settings.points, len(order)), mishaps)
    draft.add(HandScored(hand.number, result))
    if draft.game.ranks.hand == hand.number:
        rerank(draft, "hand", order)


def rerank(draft: Draft, cause: Cause, order: Order) -> None:
    draft.add(RanksChanged(cause, draft.game.ranks.reordered(order)))
