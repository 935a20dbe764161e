from companion.party.commands import read_command
from companion.services.parties import PartyService
from companion.store import receipts
from companion.store.event_store import EventStore
from tests.support.table import LAPTOP, refused


def test_commands_that_change_nothing_cannot_fill_the_database(four, new_database, monkeypatch):
    monkeypatch.setattr(receipts, "MOST_PER_DEVICE", 3)
    monkeypatch.setattr(receipts, "MOST_PER_PARTY", 5)
    parties = PartyService(EventStore(new_database()))
    code = parties.start_party(four.stored(), lambda *_: "a digest")
    for device, room in ((LAPTOP, 3), ("Ana", 2)):
        commands = [read_command(b'{"id": "%d", "type": "lift_bars"}' % n) for n in range(room + 1)]
        for command in commands[:room]:
            assert parties.submit(code, device, command)[0] is None
        # An answer that is not remembered would let the same command act later.
        with refused("party_full"):
            parties.submit(code, device, commands[room])
    query = "SELECT COUNT(*) FROM needless_command GROUP BY device ORDER BY 1"
    assert parties.event_store.storage.read(query) == [(2,), (3,)]
