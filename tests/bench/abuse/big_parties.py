"""Parties at the limits, written straight into a database."""

import re
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from companion.party.log import Entry
from companion.services.clock import now
from companion.services.parties import PartyService
from companion.store.event_store import EventStore
from companion.web.middleware.cookies import digest
from tests.bench.abuse.wire import OWNER
from tests.support.names import CROWD
from tests.support.table import LAPTOP, Table

ENTRIES, HANDS, PENALTIES = 50_000, 20_000, 20_000


@dataclass(frozen=True)
class BigParties:
    """Their codes, and a small party's export. `OWNER` owns them all."""

    entries: str
    hands: str
    penalties: str
    fewer_penalties: str
    """A fifth as many."""
    long_night: str
    """600 hands of 8 players, tap by tap."""
    small_export: bytes


def store_big_parties(database):
    event_store = EventStore(database)

    def store(log):
        sent = [(entry, digest(OWNER) if by == LAPTOP else by) for entry, by in log]
        return PartyService(event_store).start_party(sent, lambda code, _: digest(code))

    parties = BigParties(
        entries=store(_renames(ENTRIES)),
        hands=store(_hands(HANDS)),
        penalties=store(_penalties(PENALTIES)),
        fewer_penalties=store(_penalties(PENALTIES // 5)),
        long_night=store(_long_night(600)),
        small_export=_table(CROWD[:3]).export(),
    )
    event_store.storage.database.close_all()
    return parties


def _table(names, preset="classic"):
    table = Table(preset, match_hands=0)
    for name in names:
        table.send("add_player", name=name)
    return table


def _repeating(table, last, entries):
    """Its log, with the `last` few entries repeated up to that length. Deciding each is slow."""
    log, at = table.stored(), now()
    cycle = log[-last:]
    for number in range(entries - len(log)):
        entry, device = cycle[number % last]
        log.append((replace(entry, version=len(log) + 1, at=at), device))
    return log


def _renames(entries):
    table = _table(CROWD[:3])
    for name in ("Anna", "Ana"):
        table.send("rename", player="p1", name=name)
    return _repeating(table, 2, entries)


def _penalties(count):
    table = _table(CROWD, "drinking")
    table.send("social")
    return _repeating(table, 1, table.party.version + count // len(CROWD))


def _hands(count):
    table, names = _table(CROWD[:4]), CROWD[:4]
    for _ in range(2 * len(names)):
        names = (*names[1:], names[0])
        table.send("record_hand", order=names)
    before = table.party.version - len(table.game.past)
    log = _repeating(table, len(names), before + count)
    return [(_as_hand(entry, entry.version - before), device) for entry, device in log]


def _as_hand(entry, number):
    stored = re.sub(rb'"(hand|term)":\d+', rb'"\1":%d' % number, msgspec.json.encode(entry))
    return msgspec.json.decode(stored, type=Entry)


def _long_night(hands):
    table, names = _table(CROWD[:8]), CROWD[:8]
    for _ in range(hands):
        names = (*names[3:], *names[:3])
        table.play_hand(*names[:-1])
    return table.stored()
