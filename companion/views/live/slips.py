"""Finds likely mistakes about who was dealt in, and offers the commands that fix them."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from companion.common.messages import Text, say
from companion.party.log import Party, Step
from companion.party.state.hand import Hand, Result
from companion.party.state.players import Order, PlayerId, among, excluding
from companion.rules.deal import FEWEST_PLAYERS, MOST_PLAYERS

SETTLING_MS = 2 * 60 * 1000


class Slip(Struct, omit_defaults=True):
    """A likely mistake in the record, with the command that puts it right."""

    label: Text
    type: Literal["deal_out", "correct_hand"]
    hand: int
    player: PlayerId
    order: Order = ()
    """For `correct_hand`, the hand's new result."""


def slips_of(party: Party) -> list[Slip]:
    """Return the fixes for the open hand or, until play begins in it, for the last hand."""
    game, last = party.game, party.game.last_scored
    if (
        game.hand.in_play
        and len(game.hand.holding) == 2
        and len(game.hand.players) > FEWEST_PLAYERS
    ):
        return [
            Slip(_not_dealt_in(party, player), "deal_out", game.hand.number, player)
            for player in _latecomers(party, game.hand)
            if player in game.hand.holding
        ]
    if last and last.result and last.ended_by_itself and not (game.shows_play or game.ended):
        return [*_slips_in_result(party, last, last.result)]
    return []


def gathering_until(party: Party) -> int | None:
    """Return the time until which a newcomer joins the first hand without being asked."""
    if party.game.hand.phase != "lobby":
        return None
    arrivals = (
        step.entry.at
        for step in reversed(party.recent)
        if {*step.after.seating} - {*step.before.seating}
    )
    return next(arrivals, party.began) + SETTLING_MS


def _slips_in_result(party: Party, hand: Hand, result: Result) -> Iterator[Slip]:
    for player in _latecomers(party, hand):
        if player in hand.holding and len(result.order) > FEWEST_PLAYERS:
            order = excluding(result.order, player)
            yield Slip(_not_dealt_in(party, player), "correct_hand", hand.number, player, order)
    for player in _early_leavers(party, hand) if len(result.order) < MOST_PLAYERS else ():
        label = say("{name} left with cards? Fix it", name=party.game.name(player))
        yield Slip(label, "correct_hand", hand.number, player, (*result.order, player))


def _not_dealt_in(party: Party, player: PlayerId) -> Text:
    return say("{name} wasn’t dealt in? Fix it", name=party.game.name(player))


def _latecomers(party: Party, hand: Hand) -> Order:
    """Return the players who arrived just before a hand. For the first, return only the last."""
    came = [
        player
        for step in _steps_before_the_deal(party, hand)
        for player in step.after.seating
        if player not in step.before.seating
    ]
    return among(tuple(came[:1] if hand.serial == 1 else dict.fromkeys(came)), hand.players)


def _early_leavers(party: Party, hand: Hand) -> Order:
    """Return the players who left before the hand's cards were recorded as dealt."""
    went = (
        player
        for step in _steps_before_the_deal(party, hand)
        for player in step.before.seating
        if step.after.players[player].status in ("away", "left") and player not in hand.players
    )
    return tuple(dict.fromkeys(went))


def _steps_before_the_deal(party: Party, hand: Hand) -> Iterator[Step]:
    """Yield the hand's steps that changed who is at the table before its cards were dealt.

    The latest comes first.
    """
    for step in reversed(party.recent):
        before = step.before
        if before.hand.serial < hand.serial:
            return
        changed = before.players is not step.after.players and not step.undone
        if changed and before.hand.serial == hand.serial and not before.hand.players:
            yield step
