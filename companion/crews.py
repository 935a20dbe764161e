"""The same people, night after night: playing again, and their all-time table."""

from contextlib import suppress

from companion.clerk import Clerk, HostKey, Snapshot, now
from companion.party.access import Device
from companion.party.reunion import reunion
from companion.rules.patience import Pause
from companion.rules.refusals import Malformed, NotFound, NotNow, NotYours
from companion.store import crews
from companion.store.logbook import Night
from companion.store.storage import ConflictError
from companion.views.league import League, Merges, Person, league_of

STILL_ON_MS = 18 * 60 * 60 * 1000


class Crew:
    """The crew that a party belongs to, as it stands now."""

    def __init__(self, clerk: Clerk, here: Snapshot, pause: Pause) -> None:
        self._clerk, self._here, self._pause = clerk, here, pause
        self._storage = clerk.logbook.storage
        self._read_nights()

    def play_again(self, device: Device, host_key: HostKey) -> tuple[str, bool]:
        """The code of the crew's next party, and whether this began it. All may tap at once."""
        access = self._here.party.access
        if device not in {*access.seats, *access.hosts, *access.expected} - access.barred:
            raise NotYours("not_seated", "Only someone who was at this party can play again.")
        while True:
            latest = self._clerk.read([*self._nights][-1])
            if device in latest.party.access.barred:
                raise NotYours(
                    "barred", "A host has barred this device from the crew’s last party."
                )
            if latest.code != self._here.code and _is_on(latest):
                return latest.code, False
            log = reunion(latest.party, device, now(), self._merges())
            night = Night(self._id, self._nights[latest.code].number + 1)
            with suppress(ConflictError):
                return self._clerk.start_party(log, host_key, night), True
            self._read_nights()

    def league(self) -> League:
        games = []
        for code in self._nights:
            with suppress(NotFound):  # It was deleted a moment ago.
                games.append(self._clerk.read(code).party.game)
            self._pause()
        return league_of(games, self._here.party.game, self._merges(), self._pause)

    def merge(self, device: Device, person: Person, into: Person) -> None:
        self._require_host(device)
        members = {member.person: member for member in self.league().members}
        if person == into or not {person, into} <= members.keys():
            raise Malformed("unknown_player", "Pick two different players from the all-time table.")
        one, other = members[person], members[into]
        if one.ahead[into] or other.ahead[person]:
            raise NotNow(
                "played_together",
                "{one} and {other} have played in the same hand, so they are two people.",
                one=one.name,
                other=other.name,
            )
        crews.merge(self._storage, self._id, person, into)

    def separate(self, device: Device, person: Person) -> None:
        self._require_host(device)
        if person in self._merges().into:
            crews.separate(self._storage, self._id, person)

    def _read_nights(self) -> None:
        self._nights = crews.nights_with(self._storage, self._here.code)
        if not self._nights:
            raise self._clerk.gone(self._here.code)
        self._id = self._nights[self._here.code].crew

    def _merges(self) -> Merges:
        return Merges(crews.merges_in(self._storage, self._id))

    def _require_host(self, device: Device) -> None:
        if device not in self._here.party.access.hosts:
            raise NotYours("hosts_only", "Only a host can merge or separate players.")


def _is_on(snapshot: Snapshot) -> bool:
    party = snapshot.party
    return not party.game.ended and now() - party.recent[-1].entry.at < STILL_ON_MS
