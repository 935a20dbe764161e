"""Moves that several commands share."""

from collections.abc import Mapping

from companion.party.checks import require_enough, require_match_on, require_room
from companion.party.draft import Draft
from companion.party.events.people import StatusChanged
from companion.party.events.play import (
    HandRevised,
    HandStarted,
    PhaseSet,
    TradeReopened,
    TradesCancelled,
)
from companion.party.events.scoring import HandDropped, HandScored
from companion.party.events.table import RankCause, RanksChanged
from companion.party.hand import Hand, Mishap, Result
from companion.party.penalising import penalise_low_places
from companion.party.players import Order, PlayerId, among, excluding
from companion.party.ranks import Ranks
from companion.rules.points import points_by_place
from companion.rules.refusals import NotNow


def start_play(draft: Draft) -> None:
    game = draft.game
    require_match_on(game)
    if not game.hand.in_play:
        require_enough(game.seating)
        draft.add(HandStarted(game.hand.number, game.seating))


def deal_in(draft: Draft, player: PlayerId) -> None:
    hand = draft.game.hand
    players = hand.players
    if player not in players:
        require_room(players)
        players = among(draft.game.chairs, (*players, player))
    draft.add(HandRevised(players, hand.exits.without(player)))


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
    penalise_low_places(draft, draft.game.past[-1])


def rescore(draft: Draft, hand: Hand, order: Order, mishaps: Mapping[PlayerId, Mishap]) -> None:
    result = Result(order, points_by_place(hand.settings.points, len(order)), mishaps)
    draft.add(HandScored(hand.number, result))
    if draft.game.ranks.hand == hand.number:
        draft.add(RanksChanged("hand", draft.game.ranks.called(order, order)))


def rerank(draft: Draft, cause: RankCause, order: Order) -> None:
    draft.add(RanksChanged(cause, draft.game.ranks.reordered(order)))


def draw(draft: Draft, order: Order) -> None:
    if not draft.game.may_draw:
        raise NotNow(
            "no_draw", "Ranks are drawn only before a first hand, at a table that cuts for them."
        )
    draft.add(RanksChanged("draw", Ranks(order, term=draft.game.ranks.term)))


def sit_in(draft: Draft, player: PlayerId) -> None:
    require_room(draft.game.seating)
    draft.add(StatusChanged(player, "in"))
