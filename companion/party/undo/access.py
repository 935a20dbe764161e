"""Inverses of events about devices, seats and hosts."""

from companion.party.deciding.draft import Draft
from companion.party.events.access.devices import HostDismissed, HostMade, HostUnmade
from companion.party.state.game import Game
from companion.party.undo.inverse import reverse


@reverse.register
def _host_made(event: HostMade, draft: Draft, was: Game) -> bool:
    draft.add(HostUnmade(event.player))
    return True


@reverse.register
def _host_dismissed(event: HostDismissed, draft: Draft, was: Game) -> bool:
    """Give back the host rights that a removal took, but only if an owner is undoing it."""
    access = draft.access
    phone = access.phone_of(event.player)
    role = access.dismissed.get(phone) if phone and phone not in access.hosts else None
    if role and access.roles.is_owner(draft.device):
        draft.add(HostMade(event.player, plain=role == "plain"))
    return True
