"""Inverses of events about devices, seats and hosts."""

from companion.party.deciding.draft import Draft
from companion.party.events.access.devices import (
    HostAdmitted,
    HostDismissed,
    HostMade,
    HostUnmade,
    SeatTaken,
)
from companion.party.events.base import Event
from companion.party.state.game import Game
from companion.party.undo.inverse import reverse


@reverse.register(HostAdmitted)
@reverse.register(SeatTaken)
def _nothing_to_put_right(event: Event, draft: Draft, was: Game) -> bool:
    return True


@reverse.register
def _host_made(event: HostMade, draft: Draft, was: Game) -> bool:
    draft.add(HostUnmade(event.player))
    return True


@reverse.register
def _host_dismissed(event: HostDismissed, draft: Draft, was: Game) -> bool:
    """Give back the rights that a removal took. Any host may undo one, but this takes an owner."""
    access = draft.access
    phone = access.phone_of(event.player)
    role = access.dismissed.get(phone) if phone and phone not in access.hosts else None
    if role and access.roles.is_owner(draft.device):
        draft.add(HostMade(event.player, plain=role == "plain"))
    return True
