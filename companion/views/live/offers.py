"""Collects what the commands offer, so that pages show only buttons that will work."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from companion.common.refusals import Refusal
from companion.party.commands import COMMANDS
from companion.party.commands.base import Command, Sender
from companion.party.deciding.limits import is_full
from companion.party.log import Party
from companion.party.state.game import Game
from companion.party.state.players import PlayerId

_OFFERS = [(kind, offer) for kind in COMMANDS.values() for offer in kind.offers]
_SEAT_OFFERS = [(kind, offer) for kind in COMMANDS.values() for offer in kind.seat_offers]

if TYPE_CHECKING:
    TableMove = str
    SeatMove = str
else:  # The front end's types are made from these, so that a misspelt name does not compile.
    TableMove = Literal[*(offer.name for _, offer in _OFFERS)]
    SeatMove = Literal[*(offer.name for _, offer in _SEAT_OFFERS)]


class SeatMoves(Struct):
    """The moves that are on offer for each of a group of seats."""

    players: list[PlayerId]
    anyone: tuple[SeatMove, ...]
    """The moves that any player or host may make."""
    own: tuple[SeatMove, ...]
    """The further moves that only the seat's own player or a host may make."""


def table_moves(game: Game, sender: Sender) -> list[TableMove]:
    """Return the moves that this kind of sender can make now."""
    return [
        offer.name
        for kind, offer in _OFFERS
        if kind.sender is sender and offer.when(game) and _is_possible(kind, game)
    ]


def seat_moves(party: Party) -> list[SeatMoves]:
    """Return every seat's moves. Seats with the same ones share an item, to keep the view small."""
    game, access = party.game, party.access
    offers = [(kind, offer) for kind, offer in _SEAT_OFFERS if kind.never_stale or not game.ended]
    alike: dict[tuple[tuple[SeatMove, ...], ...], list[PlayerId]] = {}
    for guest in () if is_full(party) else game.guests:
        anyone: list[SeatMove] = []
        own: list[SeatMove] = []
        for kind, offer in offers:
            if offer.when(game, guest):
                (own if kind.is_personal(access, guest.id) else anyone).append(offer.name)
        alike.setdefault((tuple(anyone), tuple(own)), []).append(guest.id)
    return [SeatMoves(players, *moves) for moves, players in alike.items()]


def _is_possible(kind: type[Command], game: Game) -> bool:
    try:
        kind.require_possible(game)
    except Refusal:
        return False
    return True
