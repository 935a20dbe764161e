"""The totals that are kept of a crew's earlier nights follow whatever another process does."""

import json

import pytest

from companion.common.scheduling import never_pause
from companion.party.commands import read_command
from companion.services.crews import Crew
from companion.services.parties import PartyService
from companion.store.event_store import EventStore
from companion.store.upkeep import delete_if_unchanged
from companion.views.reports.league import league_of, totals_of
from companion.views.reports.merges import NO_MERGES
from tests.support.table import LAPTOP, Table

NAMES = ("Ana", "Ben", "Cy")


@pytest.fixture
def processes(new_database):
    """Two services on one database, as two processes have."""
    location = new_database()
    both = [PartyService(EventStore(location), shared=True) for _ in range(2)]
    yield both
    for parties in both:
        parties.event_store.storage.close()


@pytest.fixture
def codes(processes):
    """Three nights of five hands that Ana wins. On the last, Cy plays as Cyril."""
    table, codes = Table(match_hands=0), []
    for name in NAMES:
        table.send("add_player", name=name)
    for names in (NAMES, NAMES, ("Ana", "Ben", "Cyril")):
        if "Cyril" in names:
            table.send("remove_player", player="Cy")
            table.send("add_player", name="Cyril")
        for _ in range(5):
            table.send("record_hand", order=names)
        codes.append(processes[1].start_party(table.stored(), lambda code, _: code, "crew"))
        table = table.played_again()
    return codes


def crew_at(parties, code):
    return Crew(parties, parties.read(code))


def members_at(parties, code):
    return {member.name: member for member in crew_at(parties, code).league().members}


def test_asking_again_gives_the_table_that_all_the_logs_give(processes, codes):
    games = [processes[1].read(code).party.game for code in codes]
    for code, here in zip(codes * 2, games * 2, strict=True):
        afresh = league_of(totals_of(games, NO_MERGES, never_pause), here, NO_MERGES)
        assert crew_at(processes[0], code).league() == afresh


def test_earlier_nights_are_not_read_again(processes, codes, monkeypatch):
    ours, read = processes[0], []
    crew = crew_at(ours, codes[-1])
    crew.league()
    monkeypatch.setattr(ours, "read", lambda code: read.append(code) or processes[1].read(code))
    crew.league()
    assert read == codes[-1:]


@pytest.mark.parametrize("night", [0, -1])
def test_a_fix_in_any_night_shows(processes, codes, night):
    ours, theirs = processes
    assert members_at(ours, codes[-1])["Ana"].sum_of_places == 15
    party = theirs.read(codes[night]).party
    order = party.game.past[0].result.order[::-1]
    fix = {"id": "fix", "type": "correct_hand", "hand": 1, "order": order}
    theirs.submit(codes[night], LAPTOP, read_command(json.dumps(fix).encode()))
    assert members_at(ours, codes[-1])["Ana"].sum_of_places == 17


def test_a_merge_and_its_undoing_show(processes, codes):
    ours, theirs = processes
    before = members_at(ours, codes[-1])
    cy, cyril = before["Cy"].person, before["Cyril"].person
    crew_at(theirs, codes[-1]).merge(LAPTOP, cy, cyril)
    assert members_at(ours, codes[-1])["Cyril"].hands == 15
    crew_at(theirs, codes[-1]).separate(LAPTOP, cy)
    assert members_at(ours, codes[-1]) == before


def test_a_deleted_night_no_longer_counts(processes, codes):
    ours, theirs = processes
    assert members_at(ours, codes[-1])["Ana"].hands == 15
    theirs.delete_party(codes[0], LAPTOP)
    assert members_at(ours, codes[-1])["Ana"].hands == 10


def test_a_crew_that_is_pruned_during_the_request_has_an_empty_table(processes, codes):
    ours, theirs = processes
    crew = crew_at(ours, codes[-1])
    assert crew.league().nights == 3
    versions = {code: theirs.read(code).party.version for code in codes}
    assert delete_if_unchanged(theirs.event_store.storage.database, versions)
    assert crew.league().members == []
