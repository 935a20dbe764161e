"""Inverses of what happens in the open hand."""

from companion.party.draft import Draft
from companion.party.events import play
from companion.party.game import Game
from companion.party.moves import deal_in, deal_out
from companion.party.players import among
from companion.party.undo.inverse import reverse
from companion.rules.deal import FEWEST_PLAYERS


@reverse.register
def _phase_set(event: play.PhaseSet, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if (hand.number, hand.phase) != (was.hand.number, event.phase) or draft.game.over:
        return False
    if not was.hand.in_play:
        draft.add(play.PhaseSet(was.hand.phase))
    elif len(players := among(was.hand.players, draft.game.seating)) >= FEWEST_PLAYERS:
        draft.add(play.HandStarted(hand.number, players), play.OrderReversed(was.hand.reversed))
    return True


@reverse.register
def _hand_started(event: play.HandStarted, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.number != event.hand or not hand.in_play or hand.exits:
        return False
    draft.add(play.PhaseSet(was.hand.phase))
    return True


@reverse.register
def _trade_finished(event: play.TradeFinished, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.number != was.hand.number or not hand.tick_of(event.low, event.high):
        return False
    draft.add(play.TradeReopened(event.low, event.high))
    return True


@reverse.register
def _trade_reopened(event: play.TradeReopened, draft: Draft, was: Game) -> bool:
    hand, tick = draft.game.hand, was.hand.tick_of(event.low, event.high)
    if tick and hand.number == was.hand.number and not hand.tick_of(event.low, event.high):
        draft.add(play.TradeFinished(tick.low, tick.high, tick.cards))
    return True


@reverse.register
def _jesters_shown(event: play.JestersShown, draft: Draft, was: Game) -> bool:
    return draft.game.hand.number == was.hand.number


@reverse.register
def _trades_cancelled(event: play.TradesCancelled, draft: Draft, was: Game) -> bool:
    if draft.game.hand.number == was.hand.number:
        draft.add(play.TradesCancelled(was.hand.trades_cancelled))
    return True


@reverse.register
def _exit_event(event: play.ExitEvent, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    recorded = event.fold_hand(was.hand).exits.kind_of(event.player)
    if hand.number != was.hand.number or hand.exits.kind_of(event.player) != recorded:
        return False
    draft.add(play.HandRevised(hand.players, hand.exits.restoring(event.player, was.hand.exits)))
    return True


@reverse.register
def _hand_revised(event: play.HandRevised, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.number != was.hand.number or not hand.in_play:
        return False
    if (hand.players, hand.exits) == (event.players, event.exits):
        draft.add(play.HandRevised(was.hand.players, was.hand.exits))
        return True
    # Play has gone on, so only the one player who was dealt in or out can be put back.
    for player in set(event.players) ^ set(was.hand.players):
        if player in event.players and player in hand.holding:
            deal_out(draft, player)
            return True
        if player in was.hand.players and player not in hand.players:
            deal_in(draft, player)
            return True
    return False


@reverse.register
def _order_reversed(event: play.OrderReversed, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if (hand.number, hand.reversed) != (was.hand.number, event.reversed):
        return False
    draft.add(play.OrderReversed(was.hand.reversed))
    return True
