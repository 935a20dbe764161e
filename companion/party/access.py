"""Which device is which player, and which devices are hosts. None of this is ever shown."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from companion.party.players import PlayerId

Device = str


class Claim(Struct, frozen=True):
    id: str
    player: PlayerId
    device: Device


class Guards(Struct, frozen=True, omit_defaults=True):
    locked: bool = False
    """Nobody new joins, and only a host gives out seats."""
    own_taps_only: bool = False
    """Only a host records anything about someone else."""


class Ballot(Struct, frozen=True):
    voter: PlayerId
    player: PlayerId
    phone: Device | None
    """The vote is for this device, so that it cannot be won by taking the seat."""


class Access(Struct, frozen=True):
    seats: Mapping[Device, PlayerId] = {}
    hosts: frozenset[Device] = frozenset()
    host_has_joined: bool = False
    appointed: Mapping[PlayerId, Device] = {}
    """The device that `make_host` reached, since the seat may move on."""
    claims: tuple[Claim, ...] = ()
    answers: Mapping[str, bool] = {}
    """Whether each claim that no longer waits was approved."""
    owners: Mapping[PlayerId, tuple[Device, ...]] = {}
    """Each seat's devices, earliest first. An earlier one may take it back from a later one."""
    lost: Mapping[Device, PlayerId] = {}
    drivers: Mapping[PlayerId, Device] = {}
    """The phone on which each said "I'm driving". No other can unsay it."""
    guards: Guards = Guards()
    open_seats: frozenset[PlayerId] = frozenset()
    barred: frozenset[Device] = frozenset()
    ballots: Mapping[Device, Ballot] = {}
    expected: Mapping[Device, PlayerId] = {}
    """Phones of an earlier night that have yet to take a seat at this one."""
    stand_in: Device | None = None
    moved_on: bool = False
    """The crew has started another party on this server."""

    @property
    def devices(self) -> set[Device]:
        return {
            *self.seats,
            *self.hosts,
            *self.lost,
            *self.expected,
            *(claim.device for claim in self.claims),
        }

    def phone_of(self, player: PlayerId) -> Device | None:
        return next((device for device, seat in self.seats.items() if seat == player), None)

    def device_behind(self, player: PlayerId, claim: str | None) -> Device | None:
        if claim is None:
            return self.phone_of(player)
        return next((each.device for each in self.claims if each.id == claim), None)

    def backers_of(self, player: PlayerId) -> set[PlayerId]:
        phone = self.phone_of(player)
        return {
            each.voter
            for each in self.ballots.values()
            if (each.player, each.phone) == (player, phone)
        }

    def barring(self, device: Device) -> "Access":
        access = self.unseating(device, self.seats[device]) if device in self.seats else self
        return replace(
            access.without_claim_by(device),
            barred=self.barred | {device},
            lost={each: seat for each, seat in self.lost.items() if each != device},
            ballots={each: ballot for each, ballot in self.ballots.items() if each != device},
        )

    def seating(self, device: Device, player: PlayerId) -> "Access":
        """Give `player`'s seat to `device`, which gives up any other seat or claim."""
        lost = {each: seat for each, seat in self.lost.items() if each != device}
        if holder := self.phone_of(player):
            lost[holder] = player
        others = {each: seat for each, seat in self.seats.items() if seat != player}
        owners = self.owners.get(player, ())
        earlier = owners[: owners.index(device)] if device in owners else owners
        return replace(
            self.without_claim_by(device),
            seats={**others, device: player},
            owners={**self.owners, player: (*earlier, device)},
            lost=lost,
            expected={each: seat for each, seat in self.expected.items() if each != device},
            open_seats=self.open_seats - {player},
            host_has_joined=self.host_has_joined or device in self.hosts,
        )

    def unseating(self, device: Device, player: PlayerId) -> "Access":
        """`device` gives up the seat, and with it the right to take it back unasked."""
        seats = {each: seat for each, seat in self.seats.items() if each != device}
        owners = tuple(each for each in self.owners.get(player, ()) if each != device)
        return replace(self, seats=seats, owners={**self.owners, player: owners})

    def with_host(self, device: Device) -> "Access":
        joined = self.host_has_joined or device in self.seats
        return replace(
            self, hosts=self.hosts | {device}, barred=self.barred - {device}, host_has_joined=joined
        )

    def without_claim_by(self, device: Device) -> "Access":
        return replace(self, claims=tuple(each for each in self.claims if each.device != device))
