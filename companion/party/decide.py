"""A command and a party give an entry, nothing at all, or a refusal."""

from typing import cast

from companion.party.commands.base import Command, Sender
from companion.party.draft import Draft, Occasion
from companion.party.events.devices import HostAdmitted
from companion.party.events.nights import PlayedAgain
from companion.party.events.table import RulesSet
from companion.party.log import AnyEvent, Entry, Party
from companion.party.settle import settle
from companion.rules.refusals import Malformed, NotNow, NotYours
from companion.rules.rule_sets import RuleSet
from companion.rules.words import quoted

MOST_ENTRIES = 50_000


def founding(rules: RuleSet, at: int) -> Entry:
    return Entry(1, at, None, (RulesSet(rules.preset, rules.settings, rules.name), HostAdmitted()))


def admit_host(party: Party, occasion: Occasion) -> Entry | None:
    """For a device that has shown the host link."""
    if occasion.device in party.access.hosts:
        return None
    actor = party.player_at(occasion.device)
    return Entry(party.version + 1, occasion.at, actor, (HostAdmitted(),))


def note_next_party(party: Party, occasion: Occasion) -> Entry | None:
    if party.access.moved_on:
        return None
    actor = party.player_at(occasion.device)
    return Entry(party.version + 1, occasion.at, actor, (PlayedAgain(),))


def decide(party: Party, command: Command, occasion: Occasion) -> Entry | None:
    """None means that what the command asks is already so. The order of checks is public."""
    draft = Draft(party, occasion)
    _check_form(draft, command)
    if command.is_so(draft):
        return None
    if command.is_stale(party.game):
        raise NotNow(
            "stale", "That hand ended before your tap arrived. If it is wrong, fix it under Scores."
        )
    _check_sender(draft, command)
    if party.version >= MOST_ENTRIES:
        raise NotNow("party_full", "This party’s log is full. Start another party.")
    if party.game.ended and not command.outlasts_the_party(draft):
        raise NotNow("party_over", "This party has ended. Play again starts another.")
    command.decide(draft)
    settle(draft)
    events = cast(tuple[AnyEvent, ...], tuple(draft.events))
    by_host = command.acting_as not in (None, party.player_at(occasion.device))
    return Entry(draft.version, occasion.at, draft.actor, events, draft.deed, by_host)


def _check_form(draft: Draft, command: Command) -> None:
    if command.needs_hand and command.hand is None:
        raise Malformed("bad_command", "This command needs `hand`: the hand that it is for.")
    guests = {guest.id for guest in draft.game.guests}
    for player in (command.acting_as, *command.players_named()):
        if player is not None and player not in guests:
            raise Malformed("unknown_player", "There is no player {id} here.", id=quoted(player))
    if command.acting_as:
        draft.actor = command.acting_as


def _check_sender(draft: Draft, command: Command) -> None:
    if command.acting_as and command.acting_as != draft.party.player_at(draft.device):
        if not draft.is_host:
            raise NotYours("hosts_only", "Only a host can act for another player.")
        if draft.access.phone_of(command.acting_as):
            raise NotYours(
                "has_a_phone",
                "{name} has a phone, and must do that on it.",
                name=draft.game.name(command.acting_as),
            )
    if draft.device in draft.access.barred:
        raise NotYours("barred", "A host has barred this device from the party.")
    if draft.is_host or command.sender is Sender.ANYONE:
        return
    if draft.actor is None:
        raise NotYours("not_seated", "You are only watching. Join the party first.")
    if draft.game.players[draft.actor].status == "left" and not command.open_to_leaver(draft):
        raise NotYours("not_seated", "You have left the party. Sit back in first.")
    if command.sender is Sender.HOST:
        raise NotYours("hosts_only", "Only a host can do that.")
    about_others = {*command.players_named()} - {draft.actor}
    if command.records and about_others and draft.access.guards.own_taps_only:
        raise NotYours("own_taps_only", "At this party, only a host records for anyone else.")
