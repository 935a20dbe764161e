"""Adds the events about seats and host rights that follow from any change."""

from companion.party.deciding.draft import Draft
from companion.party.deciding.glasses import hand_over_glasses
from companion.party.deciding.permissions import check_returns
from companion.party.events.access.devices import HostDismissed, HostMade, SeatTaken
from companion.party.events.access.moderation import HostProposed
from companion.party.events.roster import Joined, StatusChanged
from companion.party.events.undo import Undone
from companion.party.state.host_vote import elected, electors
from companion.party.state.players import PlayerId


def settle_access(draft: Draft) -> None:
    check_returns(draft)
    for player in (*_removed_by_an_owner(draft), *_never_joined(draft)):
        if draft.access.plain_hosts_behind(player):
            draft.add(HostDismissed(player))
    _count_the_vote(draft)
    hand_over_glasses(draft)


def _removed_by_an_owner(draft: Draft) -> list[PlayerId]:
    if not draft.access.roles.is_owner(draft.device):
        return []
    changes = (event for event in draft.events if isinstance(event, StatusChanged))
    return [change.player for change in changes if change.status == "left"]


def _never_joined(draft: Draft) -> list[PlayerId]:
    """Return the latest seats of the hosts whose joining has been undone."""
    seats, players = draft.access.last_seats, draft.game.players
    hosts = [host for host in draft.access.hosts if host in seats]
    gone = [seats[host] for host in hosts if players[seats[host]].status == "unjoined"]
    for event in draft.events:
        step = draft.party.step(event.entry) if isinstance(event, Undone) else None
        if step and isinstance(step.primary_event, Joined) and step.device in hosts:
            joined_itself = SeatTaken(step.primary_event.player) in step.entry.events
            gone += [seats[step.device]] if joined_itself else []
    return gone


def _count_the_vote(draft: Draft) -> None:
    """Make a host of whoever has won the vote, which can also happen when others leave."""
    game, access, before = draft.game, draft.access, draft.party
    if not access.ballots:
        return
    changed = electors(game, access) != electors(before.game, before.access)
    if (changed or draft.has(HostProposed)) and (winner := elected(game, access)):
        plain = (host for host, role in access.roles.tonight.items() if role == "plain")
        replaced = {access.last_seats[host] for host in plain if host in access.last_seats}
        draft.add(*map(HostDismissed, sorted(replaced)), HostMade(winner, plain=True))
