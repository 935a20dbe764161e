"""The first entries of a party that follows another, with the same rules and names."""

from collections.abc import Callable

from companion.party.access import Device
from companion.party.decide import founding
from companion.party.events.devices import HostAdmitted
from companion.party.events.nights import PhoneExpected, Reunited
from companion.party.events.people import Joined, Seated
from companion.party.log import AnyEvent, Entry, Party, Sent
from companion.party.players import Player

MOST_RETURNING = 60
"""Fewer than a party takes, so that there is always room for someone new."""


def reunion(last: Party, device: Device, at: int, merged: Callable[[str], str]) -> list[Sent]:
    """`device` asks for it. `merged` gives the person who stands for a person."""
    game, access = last.game, last.access
    phones = {
        player: phone
        for phone, player in (*access.expected.items(), *access.seats.items())
        if phone not in access.barred
    }
    returning = _returning(last, merged)
    ids = {old.id: f"p{number}" for number, old in enumerate(returning, 1)}
    # Those with no phone cannot say that they are here, so they are taken to be.
    awaited = (ids[old.id] for old in returning if old.id in phones or old.status != "in")
    events: tuple[AnyEvent, ...] = (
        *founding(game.rule_set, at).events,
        *(Joined(ids[old.id], old.name) for old in returning),
        Seated(tuple(ids[player] for player in game.chairs if player in ids)),
        Reunited(at, {new: game.person_of(old) for old, new in ids.items()}, tuple(awaited)),
    )
    log = [(Entry(1, at, None, events), device)]
    for old, phone in phones.items():
        if old in ids:
            hosting = (HostAdmitted(),) * (phone in access.hosts)
            log.append((Entry(len(log) + 1, at, None, (PhoneExpected(ids[old]), *hosting)), phone))
    return log


def _returning(last: Party, merged: Callable[[str], str]) -> list[Player]:
    """In the order that they came. Whoever was removed without playing a hand is not asked back."""
    game = last.game
    played = {player for hand in game.past for player in hand.players}
    guests = (each for each in game.guests if each.status != "left" or each.id in played)
    persons: dict[str, Player] = {}
    for guest in sorted(guests, key=lambda each: (each.status != "in", each.awaited)):
        persons.setdefault(merged(game.person_of(guest.id)), guest)
    asked_back = [*persons.values()][:MOST_RETURNING]
    return [guest for guest in game.guests if guest in asked_back]
