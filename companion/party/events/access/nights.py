"""Events that link a party to the crew's other nights, or to the file that it came from."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.party.events.base import AccessEvent
from companion.party.state.access import THE_HOSTS, Access, Device
from companion.party.state.players import PlayerId
from companion.party.state.roles import Role, Roles


class PhoneExpected(AccessEvent, frozen=True, tag="phone_expected"):
    """The entry's device was this player's on an earlier night."""

    player: PlayerId

    is_private = True

    def fold_access(self, access: Access, device: Device) -> Access:
        holders = (*access.holders.get(self.player, ()), device)
        return replace(
            access.confiding(THE_HOSTS, self.player).confiding(device, self.player),
            expected={**access.expected, device: self.player},
            last_seats={**access.last_seats, device: self.player},
            holders={**access.holders, self.player: holders},
        )


class HostKept(AccessEvent, frozen=True, tag="host_kept"):
    """The entry's device was a host on an earlier night."""

    role: Role = "owner"
    player: PlayerId | None = None
    """The player under whose name a plain host can be dismissed."""

    is_private = True

    def fold_access(self, access: Access, device: Device) -> Access:
        seat = {device: self.player} if self.player else {}
        return replace(
            access.with_host(device, self.role, self.role),
            last_seats={**seat, **access.last_seats},
            inherited_roles={**access.inherited_roles, device: self.role},
        )


class BarKept(AccessEvent, frozen=True, tag="bar_kept"):
    """The entry's device was barred on an earlier night."""

    is_private = True

    def fold_access(self, access: Access, device: Device) -> Access:
        return replace(access.barring(device), inherited_bars=access.inherited_bars | {device})


class PlayedAgain(AccessEvent, frozen=True, tag="played_again"):
    """The crew's next party began. Its code would let anyone in, so it is not stored here."""

    final = True

    def fold_access(self, access: Access, device: Device) -> Access:
        return replace(access, moved_on=True)


class NextPartyDeleted(AccessEvent, frozen=True, tag="next_party_deleted"):
    final = True

    def fold_access(self, access: Access, device: Device) -> Access:
        return replace(access, moved_on=False)


class Imported(AccessEvent, frozen=True, tag="imported"):
    """All earlier entries came from a file, which names no devices."""

    stand_in: bool = False
    """Whether the importer owns this night alone, being no lasting owner of its crew."""
    merges: Mapping[str, str] = {}
    """The file's merged names, which the crew takes over: each person, and whom they count as."""
    final = True

    def fold_access(self, access: Access, device: Device) -> Access:
        roles = Roles().granting(device, "owner", None if self.stand_in else "owner")
        return Access(roles=roles, starter=device, host_has_joined=True, from_file=True)
