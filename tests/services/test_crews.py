from unittest.mock import Mock

from companion.archive.importing import imported
from companion.services.clock import now
from companion.services.crews import start_from_file
from companion.services.parties import PartyService
from companion.store.crews import crew_of
from companion.store.event_store import EventStore
from tests.support.table import LAPTOP


def test_a_file_of_a_night_that_its_crew_has_is_written_once(four, new_database, monkeypatch):
    parties = PartyService(EventStore(new_database()))
    first = parties.start_party(four.stored(), lambda code, _: code)
    begin = Mock(wraps=parties.event_store.begin)
    monkeypatch.setattr(parties.event_store, "begin", begin)
    copy = start_from_file(
        parties, imported(four.export(), LAPTOP, now()), LAPTOP, lambda code, _: code
    )
    assert begin.call_count == 1
    assert crew_of(parties.event_store.storage, copy) != crew_of(parties.event_store.storage, first)
