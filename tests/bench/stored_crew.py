"""A crew of many nights, written straight into a database."""

import re

import msgspec

from companion.party.log import Entry
from companion.services.clock import now
from companion.services.parties import PartyService
from companion.store.event_store import EventStore
from companion.web.middleware.cookies import digest
from tests.bench.abuse.wire import OWNER
from tests.support.names import CROWD
from tests.support.table import LAPTOP, Table

NAMES = CROWD[:8]
HANDS_IN_AN_EARLIER_NIGHT = 12
DAY_MS = 24 * 60 * 60 * 1000


def store_crew(database, nights, hands):
    """Return the code of the last night, which is in play and has so many hands.

    `OWNER` owns every night.
    """
    first = Table(match_hands=0, decrees="any_time")
    for name in NAMES:
        first.send("add_player", name=name)
    _play(first, HANDS_IN_AN_EARLIER_NIGHT).send("end_party")
    earlier = _play(first.played_again(), HANDS_IN_AN_EARLIER_NIGHT)
    earlier.send("end_party")
    earlier.now = now() - DAY_MS
    last = _play(earlier.played_again(), hands)
    last.decree(LAPTOP, as_=last.ranks()[0], text="Speak in rhyme")

    parties = PartyService(EventStore(database))
    for number, table in enumerate((first, *[earlier] * (nights - 2), last), 1):
        code = parties.start_party(
            _as_night(table, number), lambda code, _: digest(code), "the crew"
        )
    parties.event_store.storage.close()
    return code


def _play(table, hands):
    for _ in range(hands):
        table.play_hand(*table.rng.sample(NAMES, len(NAMES) - 1))
    return table


def _as_night(table, number):
    """Return the table's log with another night's number. Playing each night would be slow."""
    (opening, opener), *rest = table.log
    opening = re.sub(rb'"number":\d+', b'"number":%d' % number, opening)
    return [
        (msgspec.json.decode(entry, type=Entry), digest(OWNER) if device == LAPTOP else device)
        for entry, device in ((opening, opener), *rest)
    ]
