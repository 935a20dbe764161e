"""Functions that put a hand's cards out, change who holds them, and take them back in."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.party.deciding.checks import can_play, require_enough, require_match_on, require_room
from companion.party.deciding.draft import Draft
from companion.party.events.hands.play import (
    CardsDealt,
    DealFixed,
    HandRevised,
    HandStarted,
    PhaseSet,
    TradeReopened,
    TradesCancelled,
)
from companion.party.events.resolved import resolved
from companion.party.state.players import Order, PlayerId, among, excluding
from companion.party.state.this_deal import what_is_fixed
from companion.rules.deal import FEWEST_PLAYERS


def put_cards_out(draft: Draft) -> None:
    """Record who is in the hand, and leave the trades still to come."""
    game = draft.game
    if not game.hand.players and len(game.seating) >= FEWEST_PLAYERS:
        draft.add(CardsDealt(game.seating))


def finish_deal(draft: Draft) -> None:
    if draft.game.trades:
        require_enough(draft.game.dealt_to)
        put_cards_out(draft)
    else:
        start_play(draft)


def start_play(draft: Draft, players: Order = ()) -> None:
    """Start the hand, unless it has started. If nobody was dealt in yet, `players` are."""
    game = draft.game
    if not game.hand.in_play:
        require_match_on(game)
        players = among(game.chairs, game.hand.players or players or game.seating)
        require_enough(players)
        draft.add(HandStarted(game.hand.number, players, resolved(game, game.next_settings)))


def fix_the_deal(draft: Draft) -> None:
    """Record the open hand's dealer, share, trades and lead, as far as they are settled."""
    if not draft.game.over and (dealt := what_is_fixed(draft.game)) != draft.game.hand.dealt:
        draft.add(DealFixed(dealt))


def deal_in(draft: Draft, player: PlayerId) -> None:
    hand = draft.game.hand
    players = hand.players
    if player not in players:
        require_room(players)
        players = among(draft.game.chairs, (*players, player))
    draft.add(HandRevised(players, hand.exits.without(player)))


def deal_out(draft: Draft, player: PlayerId) -> None:
    """Take `player` out of the hand, as never having held cards."""
    hand = draft.game.hand
    others = excluding(hand.players, player)
    if hand.in_play:
        require_enough(others)
    draft.add(HandRevised(others, hand.exits.without(player)))


def deal_again(draft: Draft) -> None:
    """Take the cards back in, if they are out."""
    hand = draft.game.hand
    draft.add(*(TradeReopened(tick.low, tick.high) for tick in hand.ticks))
    if hand.trades_cancelled:
        draft.add(TradesCancelled(cancelled=False))
    if hand.phase != "dealing":
        draft.add(PhaseSet("dealing"))
    if hand.dealt:
        draft.add(DealFixed(None))


@contextmanager
def around_the_deal(draft: Draft, hand: int | None, dealt: bool | None) -> Iterator[None]:
    """Treat whoever comes or goes in this block as doing so after the deal, if `dealt`.

    If `dealt` is False they do so before it. If it is None, or was said of another `hand`, the
    taps so far decide.
    """
    game = draft.game
    dealt = dealt if hand in (None, game.hand.number) else None
    if dealt and can_play(game):
        start_play(draft)
    draft.mark_next_as_primary()
    yield
    if dealt is False:
        _line_up_again(draft, game.seating)


def _line_up_again(draft: Draft, was_seated: Order) -> None:
    """Deal in whoever has just come, and deal out whoever has just gone.

    This corrects the hand's players if someone started it after the sender had answered that
    the cards were not dealt yet.
    """
    for player in {*was_seated} ^ {*draft.game.seating}:
        hand = draft.game.hand
        if player in hand.without_a_finish and player in was_seated:
            deal_out(draft, player)
        elif hand.players and player not in (*hand.players, *was_seated):
            deal_in(draft, player)
