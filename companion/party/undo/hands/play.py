"""Inverses of what happens in the open hand."""

from msgspec.structs import replace

from companion.party.deciding.dealing import deal_in, deal_out
from companion.party.deciding.draft import Draft
from companion.party.events.hands.play import (
    CardsDealt,
    DealFixed,
    DealTimed,
    ExitEvent,
    ExitRetimed,
    HandRevised,
    HandStarted,
    PhaseSet,
    TradeFinished,
    TradeReopened,
    TradesCancelled,
)
from companion.party.events.resolved import resolved
from companion.party.events.rules import OrderReversed
from companion.party.state.game import Game
from companion.party.state.hand import Hand
from companion.party.state.players import among
from companion.party.undo.inverse import reverse
from companion.rules.deal import FEWEST_PLAYERS


@reverse.register
def _phase_set(event: PhaseSet, draft: Draft, was: Game) -> bool:
    hand, then = draft.game.hand, was.hand
    if (hand.serial, hand.phase) != (then.serial, event.phase):
        return False
    players = among(then.players, (*draft.game.seating, *then.exits.left))
    if not then.players:
        draft.add(PhaseSet(then.phase))
    elif not then.in_play or (len(players) >= FEWEST_PLAYERS and not draft.game.over):
        _deal_as_before(draft, replace(then, players=players))
    return True


def _deal_as_before(draft: Draft, then: Hand) -> None:
    game = draft.game
    if then.in_play:
        started = HandStarted(game.hand.number, then.players, resolved(game, then.settings))
        draft.add(started, OrderReversed(then.reversed))
    else:
        draft.add(CardsDealt(then.players))
    if then.exits:
        draft.add(HandRevised(then.players, then.exits))


@reverse.register
def _cards_dealt(event: CardsDealt, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if (hand.serial, hand.phase) != (was.hand.serial, "trading") or hand.ticks:
        return False
    draft.add(PhaseSet(was.hand.phase))
    return True


@reverse.register
def _deal_fixed(event: DealFixed, draft: Draft, was: Game) -> bool:
    """Restore the deal, if the event had taken the cards back in or changed the lead.

    Whatever followed from a ticked trade or the hand's start is left for `settle` to work out.
    """
    hand, then = draft.game.hand, was.hand.dealt
    was_undoing = then is not None and (event.dealt is None or then.lead is not None)
    if was_undoing and (hand.serial, hand.dealt) == (was.hand.serial, event.dealt):
        draft.add(DealFixed(then))
    return True


@reverse.register
def _hand_started(event: HandStarted, draft: Draft, was: Game) -> bool:
    hand, then = draft.game.hand, was.hand
    if hand.serial != then.serial or not hand.in_play or hand.exits != then.exits:
        return False
    if then.players or hand.ticks:
        draft.add(CardsDealt(hand.players))
    else:
        draft.add(PhaseSet(then.phase))
    return True


@reverse.register
def _trade_finished(event: TradeFinished, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.serial != was.hand.serial or not hand.tick_of(event.low, event.high):
        return False
    draft.add(TradeReopened(event.low, event.high))
    return True


@reverse.register
def _trade_reopened(event: TradeReopened, draft: Draft, was: Game) -> bool:
    hand, tick = draft.game.hand, was.hand.tick_of(event.low, event.high)
    if tick and hand.serial == was.hand.serial and not hand.tick_of(event.low, event.high):
        draft.add(TradeFinished(tick.low, tick.high, tick.cards))
    return True


@reverse.register
def _trades_cancelled(event: TradesCancelled, draft: Draft, was: Game) -> bool:
    if draft.game.hand.serial == was.hand.serial:
        draft.add(TradesCancelled(was.hand.trades_cancelled))
    return True


@reverse.register
def _exit_event(event: ExitEvent, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.serial != was.hand.serial or hand.exits.kind_of(event.player) != event.exit:
        return False
    draft.add(HandRevised(hand.players, hand.exits.restoring(event.player, was.hand.exits)))
    return True


@reverse.register
def _exit_retimed(event: ExitRetimed, draft: Draft, was: Game) -> bool:
    then = was.hand_numbered(event.hand)
    hand = then and draft.game.hand_with_serial(then.serial)
    if not then or not hand or hand.exits != event.exits or bool(hand.result) != bool(then.result):
        return False
    at = then.times.get((event.exit, event.player))
    draft.add(ExitRetimed(hand.number, event.player, event.exit, at, then.exits))
    return True


@reverse.register
def _hand_revised(event: HandRevised, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.serial != was.hand.serial or not hand.players:
        return False
    if (hand.players, hand.exits) == (event.players, event.exits):
        draft.add(HandRevised(was.hand.players, was.hand.exits))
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
def _deal_timed(event: DealTimed, draft: Draft, was: Game) -> bool:
    if draft.game.hand.serial == was.hand.serial:
        draft.add(DealTimed(was.hand.deadline))
    return True
