"""Taking an entry back. The log only grows: new events put right what the old ones did.

Each event is reversed in turn, last first, against the party as it is now. An inverse returns
False if later entries have left nothing to reverse. If that happens to the entry's primary
event, the undo is refused.
"""

from itertools import accumulate

from companion.party.deciding.draft import Draft
from companion.party.events.hands.play import ExitEvent, ExitRetimed, Fouled, HandRevised, WentOut
from companion.party.events.hands.scoring import FouledLate, HandReopened
from companion.party.events.roster import StatusChanged
from companion.party.events.undo import Undone
from companion.party.log import Step
from companion.party.state.players import Order
from companion.party.undo import (  # noqa: F401  # Each registers its topic's events.
    access,
    decrees,
    matches,
    penalties,
    ranks,
    roster,
    rules,
)
from companion.party.undo.hands import play, scoring  # noqa: F401
from companion.party.undo.hands.reopening import reopen_hand
from companion.party.undo.inverse import overtaken, reverse


def is_final(step: Step) -> bool:
    """Return whether this entry is of a kind that is never undone, such as a party's first."""
    return step.entry.version == 1 or step.primary_event.final or step.is_private


def undoers(step: Step) -> Order:
    """Return the players who may undo an entry: its author, and whoever it put in or out."""
    named: set[str | None] = {step.entry.actor}
    match step.primary_event:
        case StatusChanged(status="left"):
            pass
        case (
            WentOut(player)
            | Fouled(player)
            | StatusChanged(player)
            | ExitRetimed(_, player)
            | FouledLate(_, player)
        ):
            named.add(player)
        case HandRevised(players):
            named.update(set(players) ^ set(step.before.hand.players))
    return tuple(sorted(player for player in named if player))


def take_back(draft: Draft, step: Step) -> None:
    draft.add(Undone(step.entry.version))
    primary_event, events = step.primary_event, step.entry.events
    if isinstance(primary_event, ExitEvent) and step.after.hand.serial == step.before.hand.serial:
        _reopen_if_ended_since(draft, step.before.hand.serial)
    earlier_games = accumulate(events, lambda game, event: event.fold(game), initial=step.before)
    # If the entry began by reopening a hand, `settle` closes that again once the rest is undone.
    first = step.entry.primary_index if isinstance(events[0], HandReopened) else 0
    for event, was in reversed([*zip(events, earlier_games, strict=False)][first:]):
        if not reverse(event, draft, was) and event is primary_event:
            raise overtaken()


def _reopen_if_ended_since(draft: Draft, serial: int) -> None:
    hand = draft.game.hand_with_serial(serial)
    if hand and hand is not draft.game.hand:
        if not hand.ended_by_itself:
            raise overtaken()
        reopen_hand(draft, hand.number)
