"""The part of the screen that is about who may join, take a seat or be a host."""

from msgspec import Struct, field

from companion.party.log import Party
from companion.party.state.access import Access, Guards
from companion.party.state.host_vote import backers, electors, votes_needed
from companion.party.state.players import PlayerId


class AccessView(Struct, omit_defaults=True, kw_only=True):
    guards: Guards
    barred: int
    """How many devices are barred."""
    voteless: list[PlayerId]
    """The players who cannot vote for a new host."""
    backers: dict[PlayerId, list[PlayerId]]
    """The players who have voted for each player who is proposed as a host."""
    votes_needed: int
    no_vote_until: int | None = None
    plain_hosts: list[PlayerId]
    """The players whom an owner can dismiss as hosts."""
    seats_given_up: list[PlayerId] = field(default_factory=list)
    """The players who now have no phone, but whose last phone can still be barred."""
    deputies: list[PlayerId]
    """The players whom an owner made hosts."""
    open_until: int | None = None
    """The time at which seats that were opened for a while close again."""
    moved_on: bool = False
    """Whether the crew has started a later party on this server."""


def access_of(party: Party) -> AccessView:
    game, access = party.game, party.access
    voters, roles = {*electors(game, access).values()}, access.roles.tonight
    guests = [guest.id for guest in game.guests]
    return AccessView(
        guards=access.guards,
        barred=len(access.barred),
        voteless=[player for player in guests if player not in voters],
        backers=backers(game, access),
        votes_needed=votes_needed(game, access),
        no_vote_until=access.no_vote_until,
        plain_hosts=[player for player in guests if access.plain_hosts_behind(player)],
        seats_given_up=_seats_given_up(access),
        deputies=[seat for phone, seat in access.seats.items() if roles.get(phone) == "deputy"],
        open_until=access.open_until if access.open_seats else None,
        moved_on=access.moved_on,
    )


def _seats_given_up(access: Access) -> list[PlayerId]:
    phoneless = sorted({*access.last_seats.values()} - {*access.seats.values()})
    return [player for player in phoneless if access.device_behind(player, None)]
