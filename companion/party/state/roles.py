"""The kinds of host, and which device is which kind."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

Device = str

Role = Literal["plain", "deputy", "owner"]
"""The kinds of host, weakest first. A `deputy` was made by an owner, and may delete the party."""


class Roles(Struct, frozen=True):
    tonight: Mapping[Device, Role] = {}
    lasting: Mapping[Device, Role] = {}
    """The role that each device will have on the crew's later nights."""

    def granting(self, device: Device, tonight: Role, lasting: Role | None) -> "Roles":
        """Return the roles with these given to `device`, unless it already has stronger ones."""
        return Roles(_raised(self.tonight, device, tonight), _raised(self.lasting, device, lasting))

    def without(self, *devices: Device) -> "Roles":
        return Roles(
            {each: role for each, role in self.tonight.items() if each not in devices},
            {each: role for each, role in self.lasting.items() if each not in devices},
        )

    def is_owner(self, device: Device) -> bool:
        return self.tonight.get(device) == "owner"

    def is_lasting_owner(self, device: Device) -> bool:
        return self.lasting.get(device) == "owner"

    def is_trusted(self, device: Device) -> bool:
        """Return whether this device is an owner or a deputy."""
        return self.tonight.get(device) in ("deputy", "owner")


def _raised(
    roles: Mapping[Device, Role], device: Device, role: Role | None
) -> Mapping[Device, Role]:
    if role is None:
        return roles
    return {**roles, device: max(role, roles.get(device, role), key=get_args(Role).index)}
