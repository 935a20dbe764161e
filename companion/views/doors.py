"""The part of the screen that is about who gets in."""

from msgspec import Struct

from companion.party.access import Guards
from companion.party.log import Party
from companion.party.players import PlayerId


class Doors(Struct):
    guards: Guards
    barred: int
    voteless: list[PlayerId]
    backers: dict[PlayerId, list[PlayerId]]
    """For each player who has been proposed as a host."""
    votes_needed: int
    moved_on: bool


def doors_of(party: Party) -> Doors:
    access, electors = party.access, party.electors
    proposed = {
        ballot.player for ballot in access.ballots.values() if ballot.phone not in access.hosts
    }
    backers = {player: sorted(access.backers_of(player) & electors) for player in sorted(proposed)}
    voteless = [guest.id for guest in party.game.guests if guest.id not in electors]
    needed = len(electors) // 2 + 1
    return Doors(access.guards, len(access.barred), voteless, backers, needed, access.moved_on)
