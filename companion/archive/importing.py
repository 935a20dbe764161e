"""Turns an exported file into the log of a new party, checking the party after every entry."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from companion.archive.limits import LARGEST_LOG, MOST_AWARDS, MOST_EVENTS
from companion.archive.reading import contents_of, entries_in, merges_in
from companion.archive.refusals import inconsistent, refused_at, too_large
from companion.archive.vetting import LARGEST_NUMBER, fault_in
from companion.common.messages import Text, say
from companion.common.refusals import Refusal
from companion.common.scheduling import Pause, never_pause
from companion.party.events.access.nights import Imported
from companion.party.events.any_event import AnyEvent
from companion.party.events.penalties import DrinkChosen, Penalised, PenaltyLifted
from companion.party.events.rules import RulesSet
from companion.party.events.undo import Undone
from companion.party.invariants import Checks, fault_after, first_fault
from companion.party.log import NO_DEVICE, Entry, Party, Sent
from companion.party.state.access import Device
from companion.party.state.glass import Choice
from companion.views.live.view import view_of
from companion.views.narration import narrate
from companion.views.reports.timeline import is_undoable

logger = logging.getLogger(__name__)


class _FaultError(Exception):
    """An entry could not have been written by a real party. The argument says why."""


def imported(file: bytes, device: Device, at: int, pause: Pause = never_pause) -> list[Sent]:
    """Return the file's checked log, with a last entry that makes `device` the only host."""
    party, log, size = Party(), [], 0
    contents = contents_of(file, pause)
    opening = Imported(merges=merges_in(contents))
    for read in entries_in(contents, pause):
        entry = replace(read, events=tuple(map(_without_drink, read.events)))
        if (size := size + len(msgspec.json.encode(entry))) > LARGEST_LOG:
            raise too_large()
        with _refusing_at(party.version + 1):
            party = _after_checking(party, entry, pause)
        log.append((entry, NO_DEVICE))
        pause()
    log.append((Entry(party.version + 1, at, None, (opening,)), device))
    party = party.after(*log[-1])
    # Build the view and try each undo now, so that no party is stored that would fail later.
    with _refusing_at(party.version - 1):
        view_of("", party)
    for step in party.recent:
        with _refusing_at(step.entry.version):
            is_undoable(party, device, step.entry.version)
        pause()
    return log


def _without_drink(event: AnyEvent) -> AnyEvent:
    """Blank a choice of drink, so that no file can choose one for a player."""
    return DrinkChosen(event.player, Choice()) if isinstance(event, DrinkChosen) else event


def _after_checking(party: Party, entry: Entry, pause: Pause) -> Party:
    """Return the party after `entry`, or raise if the entry is not one that could come next."""
    _raise_any(first_fault(_form_checks(party, entry)))
    game = party.game
    for event in entry.events:
        _raise_any(fault_in(event, game))
        game = event.fold(game)
        pause()
    party = party.after(entry, NO_DEVICE)
    step = party.recent[-1]
    _raise_any(fault_after(step))
    if entry.actor is not None and entry.actor not in game.players:
        raise _FaultError(say("it was recorded by a player who never joined"))
    if not step.is_private:
        narrate(party, step)
    return party


def _form_checks(party: Party, entry: Entry) -> Checks:
    """Check the entry's version, its time and its number of events."""
    events = entry.events
    undone = (event.entry for event in events if isinstance(event, Undone))
    awards = sum(len(event.awards) for event in events if isinstance(event, Penalised))
    lifted = sum(isinstance(event, PenaltyLifted) for event in events)
    most_events = MOST_EVENTS + min(lifted, len(party.game.ledger.penalties))
    yield entry.version == party.version + 1, say("an entry is missing, repeated or out of order")
    yield 0 <= entry.at < LARGEST_NUMBER, say("its time is out of range")
    has_events = 0 <= entry.primary_index < len(events) <= most_events
    yield has_events, say("its events are missing, or too many")
    yield awards <= MOST_AWARDS, say("it gives too many penalties at once")
    yield all(map(party.step, undone)), say("it undoes an entry that is not there")
    sets_rules = events and isinstance(events[0], RulesSet) and entry.primary_index == 0
    yield party.version or sets_rules, say("a party begins with its rules")


def _raise_any(fault: Text | None) -> None:
    if fault:
        raise _FaultError(fault)


@contextmanager
def _refusing_at(entry: int) -> Iterator[None]:
    """Turn a failure inside the block into a refusal that names the file's entry."""
    try:
        yield
    except _FaultError as error:
        raise inconsistent(entry, error.args[0]) from None
    except Refusal as refusal:
        raise refused_at(entry, refusal) from None
    except (LookupError, ValueError, StopIteration, RuntimeError):
        # Folding and narration assume valid events, so this is a fault in the file or a bug.
        logger.warning("Entry %d of an imported file could not be read", entry, exc_info=True)
        raise inconsistent(entry, say("its events do not fit the party as it stood")) from None
