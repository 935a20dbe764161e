"""Who may let a player back in, delete the party, or see its host link."""

from companion.common.refusals import NotYours
from companion.party.deciding.draft import Draft
from companion.party.state.access import Access, Device


def check_returns(draft: Draft) -> None:
    """Refuse to let a removed player back into a locked party, unless a host sent the command."""
    if draft.is_host or not draft.access.guards.locked:
        return
    for player in draft.party.access.removed:
        if draft.game.players[player].status in ("in", "away"):
            raise NotYours(
                "locked",
                "This party is locked, so only a host can let {name} back in.",
                name=draft.game.name(player),
            )


def check_may_delete(access: Access, device: Device) -> None:
    if not access.roles.is_trusted(device):
        raise NotYours(
            "owners_only" if device in access.hosts else "hosts_only",
            "Only an owner, or a host whom an owner made, can delete the party.",
        )


def check_may_see_host_link(access: Access, device: Device) -> None:
    if not access.roles.is_owner(device):
        raise NotYours(
            "owners_only" if device in access.hosts else "hosts_only",
            "Only an owner of the party can see the host link.",
        )
