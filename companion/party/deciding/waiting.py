"""Taps that had to wait for the network, and so were made before they arrived."""

from collections.abc import Iterator
from itertools import takewhile

from companion.common.refusals import NotNow
from companion.party.deciding.draft import Draft
from companion.party.events.base import Event
from companion.party.events.decrees import Decreed
from companion.party.events.hands.play import CardsDealt, ExitEvent, HandStarted, TradeFinished
from companion.party.events.hands.scoring import HandInserted, HandScored
from companion.party.events.matches import MatchEnded
from companion.party.events.penalties import Penalised
from companion.party.events.ranks import RanksChanged
from companion.party.events.roster import Joined
from companion.party.events.undo import Undone
from companion.party.log import Party, Step
from companion.party.state.hand import Hand

WAITED_MS = 1_000
"""The delay after which a tap counts as having waited. Phones' clocks are no more exact."""
SAME_CALL_MS = 6_000
QUICKEST_DEAL_MS = 15_000
QUICKEST_HAND_MS = 120_000
"""The least time from the end of one hand to the first out of the next, at a usual table."""


def in_the_partys_time(party: Party, at: float | None, now: int) -> tuple[float | None, int]:
    """Return the time of a tap and the time now, on a clock that has never gone back.

    If the server's clock is behind the party's last entry, both times are moved on to match.
    """
    behind = party.recent[-1].entry.at - now
    if behind <= 0:
        return at, now
    if at is None or abs(now - at) <= WAITED_MS:
        return None, now + behind
    return (at + behind if at < now else at), now + behind


def time_of_tap(party: Party, hand: int | None, at: float | None, now: int) -> int:
    """Return the time that a phone gave, limited to between the opening of its hand and now."""
    if at is None:
        return now
    opened = opening_of(party, party.game.hand_numbered(hand) or party.game.hand)
    return int(min(max(at, opened), now))


def opening_of(party: Party, hand: Hand) -> int:
    """Return when the hand before this one ended at the table, going by the times of its taps.

    If that is too long ago to know, return when the party began.
    """
    before, step = party.game.hand_with_serial(hand.serial - 1), _step_that_opened(party, hand)
    return max([step.tapped if step else party.began, *(before.times.values() if before else ())])


def _step_that_opened(party: Party, hand: Hand) -> Step | None:
    openings = (
        step
        for step in reversed(party.recent)
        if step.before.hand.serial < step.after.hand.serial == hand.serial and not step.undone
    )
    return next(openings, None)


def hand_played_at(party: Party, number: int | None, at: float) -> int | None:
    """Return the hand that an out at this time is for, if its phone still showed hand `number`.

    A phone can miss the end of a hand, and nobody goes out of a hand long after it has ended.
    """
    hand = party.game.hand_numbered(number)
    while hand and hand.serial and (later := party.game.hand_with_serial(hand.serial + 1)):
        # An uprising that was still on its way may be false, with the table playing on.
        step = _step_that_opened(party, later) if hand.has_risen else None
        gap = QUICKEST_HAND_MS if step and at < step.entry.at else QUICKEST_DEAL_MS
        if at <= opening_of(party, later) + gap:
            break
        hand = later
    return hand.number if hand else number


def earliest_play(party: Party) -> int:
    """Return the earliest time at which cards can have been played in the open hand."""
    hand = party.game.hand
    return opening_of(party, hand) + (0 if hand.players else QUICKEST_DEAL_MS)


def steps_arrived_since(draft: Draft, at: int) -> Iterator[Step]:
    """Yield the steps that arrived after that time, latest first."""
    return takewhile(lambda step: step.entry.at > at, reversed(draft.party.recent))


def steps_in_the_same_moment(draft: Draft) -> Iterator[Step]:
    """Yield the steps tapped within a few seconds of this tap, latest first."""
    for step in steps_arrived_since(draft, draft.tapped - SAME_CALL_MS):
        if abs(step.tapped - draft.tapped) < SAME_CALL_MS and not step.undone:
            yield step


def require_not_taken_back(draft: Draft, primary_event: Event) -> None:
    """Refuse a tap that would bring back a mistake which the table undid while it waited."""
    for step in steps_arrived_since(draft, draft.tapped):
        event = step.primary_event
        undone = isinstance(event, Undone) and draft.party.step(event.entry)
        if undone and _gist(undone.primary_event) == _gist(primary_event):
            raise NotNow(
                "overtaken",
                "While your tap waited, the same thing was recorded and undone. It was dropped.",
            )


def _gist(primary_event: Event) -> object:
    """Return what an event says, without what depends on who tapped it, or when."""
    match primary_event:
        case ExitEvent(player):
            return primary_event.exit, player
        case TradeFinished(low, high):
            return TradeFinished, low, high
        case HandStarted() | CardsDealt() | MatchEnded():
            return type(primary_event)
        case HandScored(_, result) | HandInserted(result):
            return HandScored, result.order
        case RanksChanged(cause, ranks):
            return cause, ranks.order
        case Joined(_, name):
            return Joined, name
        case Penalised(cause, awards):
            return cause.reason, cause.decree, cause.rule, {award.player for award in awards}
        case Decreed(decree):
            return decree.text, decree.card, decree.switch, decree.drops
    return primary_event
