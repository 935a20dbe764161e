"""Deciding what a command does to a party: an entry, nothing at all, or a refusal."""

from msgspec.structs import replace

from companion.common.refusals import Malformed, NotNow
from companion.party.commands.base import Command
from companion.party.commands.permissions import check_sender
from companion.party.deciding.checks import stale
from companion.party.deciding.draft import CommandContext, Draft
from companion.party.deciding.limits import is_full, party_full
from companion.party.deciding.settle import settle
from companion.party.deciding.waiting import (
    WAITED_MS,
    in_the_partys_time,
    require_not_taken_back,
    time_of_tap,
)
from companion.party.log import Entry, Party


def decide(party: Party, command: Command, context: CommandContext) -> Entry | None:
    """Check a command, and return the entry that it makes.

    None means that what the command asks is already so. The API documents the order of the checks.
    """
    at, now = in_the_partys_time(party, command.at, context.at)
    command, context = replace(command, at=at), replace(context, at=now)
    draft = Draft(party, context)
    _check_form(draft, command)
    command = replace(command, hand=command.hand_meant(draft))
    draft.tapped = time_of_tap(party, command.hand, command.at, context.at)
    if command.already_applied(draft):
        return None
    if command.is_stale(draft):
        raise stale()
    check_sender(draft, command)
    if is_full(party) and not command.fits_a_full_party(draft):
        raise party_full()
    if party.game.ended and not command.allowed_after_the_end(draft):
        raise NotNow("party_over", "This party has ended. Play again starts another.")
    command.require_possible(draft.game)
    command.decide(draft)
    require_not_taken_back(draft, draft.events[draft.primary_index])
    settle(draft)
    events = tuple(draft.events)
    by_host = command.acting_as not in (None, party.player_at(context.device))
    tapped = draft.tapped if context.at - draft.tapped > WAITED_MS else None
    return Entry(
        draft.version, context.at, draft.actor, events, draft.primary_index, by_host, tapped
    )


def _check_form(draft: Draft, command: Command) -> None:
    if command.needs_hand and command.hand is None:
        raise Malformed("bad_command", "This command needs `hand`: the hand that it is for.")
    guests = {guest.id for guest in draft.game.guests}
    for player in (command.acting_as, *command.players_named()):
        if player is not None and player not in guests:
            raise Malformed("unknown_player", "That player is not in this party.")
    if command.acting_as:
        draft.actor = command.acting_as
