"""The subcommands, run beside a live server on each database."""

import os
import subprocess
import sys

import pytest

from companion.cli.pruning import DAY_MS
from companion.party.founding import founding
from companion.rules.rule_sets import RuleSet
from companion.rules.settings import DEFAULTS
from companion.services.clock import now
from companion.services.practice import PracticeService
from companion.store.event_store import EventStore
from companion.store.models import DailyScoreRow, DailySeedRow, PartyRow, PracticeRow
from companion.store.upkeep import activity, delete_if_unchanged
from tests.support.client import Client
from tests.support.server import CHECKOUT, Server, clean_environment, run_companion


@pytest.fixture
def live(tmp_path, new_database):
    with Server(tmp_path, database=new_database()) as server:
        host = Client(server.url)
        host.start_party()
        host.add_players("Ana", "Ben", "Cy")

        def companion(*arguments):
            done = run_companion(*arguments, DATABASE_URL=server.database, PUBLIC_URL=server.url)
            assert "Traceback" not in done.stderr
            return (done.stdout or done.stderr).strip()

        yield host, companion


def recent_codes(client):
    return [each["code"] for each in client.http.get(f"{client.url}/ui/recent").json()["parties"]]


def test_parties_are_listed_and_a_host_gets_back_in(live):
    host, companion = live
    code, _, entries = companion("parties").split("\t")
    assert (code, entries) == (host.code, "4")
    other = host.another()
    other.http.get(companion("host-link", host.code.lower()))
    assert other.state()["you"]["host"]
    assert "no party with the code" in companion("host-link", "BBBBBB")


def test_a_backup_is_one_whole_file_that_restores_to_either_database(live, tmp_path, new_database):
    host, companion = live
    file, restored = tmp_path / "copy" / "backup.db", new_database()
    assert companion("backup", file) == "Parties copied: 1"
    assert [*file.parent.iterdir()] == [file]
    assert "already" in companion("backup", file)
    assert companion("--database", file, "backup", restored) == "Parties copied: 1"
    before = host.state()
    with Server(tmp_path, database=restored) as server:
        host.url = server.url
        assert host.state() == before
        assert recent_codes(host) == [host.code]


@pytest.mark.parametrize("command", ["open_seats", "lift_bars"], ids=["a change", "no change"])
def test_only_idle_parties_are_deleted_and_the_server_lets_go_of_them(live, command):
    host, companion = live
    assert companion("prune", "--days", 1) == "Parties deleted: 0"
    assert companion("prune", "--days", 0) == "Parties deleted: 1"
    assert companion("parties") == ""
    assert recent_codes(host) == []
    assert host.post(command).status_code == 404


@pytest.fixture
def location(new_database):
    return new_database()


@pytest.fixture
def store(location):
    opened = EventStore(location)
    yield opened
    opened.storage.close()


def add_crew(store, crew, *days_ago):
    """Store a night for each age. Their codes are the crew's id and the night's number."""
    for night, days in enumerate(days_ago, 1):
        code, at = f"{crew}{night}", now() - days * DAY_MS
        store.begin(code, [(founding(RuleSet(None, "classic", DEFAULTS), at), "host")], code, "key")
        store.storage.write(PartyRow.update(crew=crew, night=night).where(PartyRow.code == code))


def codes_in(store):
    return sorted(code for code, _ in activity(store.storage.database))


def test_a_crew_keeps_every_night_while_one_is_recent(store, location):
    add_crew(store, "WEEKLY", 49, 42, 35, 28, 0)
    add_crew(store, "REVISITED", 1, 90)
    add_crew(store, "GONE", 60, 31)
    before = codes_in(store)

    rehearsal = run_companion("prune", "--days", 30, "--dry-run", DATABASE_URL=location)
    assert [line.split()[0] for line in rehearsal.stdout.splitlines()[1:3]] == ["GONE1", "GONE2"]
    assert codes_in(store) == before

    done = run_companion("prune", "--days", 30, DATABASE_URL=location)
    assert (done.returncode, done.stdout) == (0, "Parties deleted: 2\n")
    assert done.stderr == rehearsal.stdout
    assert codes_in(store) == before[2:]
    assert run_companion("prune", "--days", 10**12, DATABASE_URL=location).returncode == 0


def test_a_crew_that_has_gained_a_night_since_it_was_listed_is_kept(store):
    add_crew(store, "BACK", 60, 0)
    assert not delete_if_unchanged(store.storage.database, {"BACK1": 1})
    assert codes_in(store) == ["BACK1", "BACK2"]


def test_the_remains_of_an_import_are_pruned_apart_from_one_another(store, location):
    add_crew(store, "PART", 60, 0)
    store.storage.write(PartyRow.update(crew=None, night=None))
    run_companion("prune", "--days", 30, DATABASE_URL=location)
    assert codes_in(store) == ["PART2"]


@pytest.mark.parametrize(
    ("options", "typed", "left"), [([], b"n\n", ["GONE1"]), ([], b"y\n", []), (["--yes"], b"", [])]
)
def test_a_terminal_is_shown_the_list_and_asked(tmp_path, options, typed, left):
    store = EventStore(location := tmp_path / "parties.db")
    add_crew(store, "GONE", 60)
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, typed)
    subprocess.run(
        [sys.executable, "-m", "companion", "prune", "--days", "30", *options],
        cwd=CHECKOUT,
        env=clean_environment(DATABASE_URL=str(location)),
        timeout=60,
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
    )
    os.close(terminal)
    with os.fdopen(keyboard, "rb", buffering=0) as screen:
        listed, asked, _ = screen.read(4096).partition(b"Delete them for good?")
    assert (b"GONE1" in listed, bool(asked), codes_in(store)) == (True, bool(typed), left)


def test_an_old_daily_match_that_is_still_in_use_keeps_its_day(store, location, monkeypatch):
    storage = store.storage
    for device, days in (("gave up", 50), ("came back", 40), ("rival", 40)):
        monkeypatch.setattr("companion.services.practice.now", lambda d=days: now() - d * DAY_MS)
        PracticeService(storage, device, lambda: None).start_daily(device)
    storage.write(PracticeRow.update(at=now()).where(PracticeRow.device == "came back"))

    done = run_companion("prune", "--days", 30, DATABASE_URL=location)
    assert "matches to delete: 2\nDays of Daily scores to delete: 1" in done.stderr
    assert storage.read(PracticeRow.select(PracticeRow.device)) == [("came back",)]
    scores = storage.read(DailyScoreRow.select(DailyScoreRow.device))
    assert sorted(scores) == [("came back",), ("rival",)]
    assert len(storage.read(DailySeedRow.select())) == 1
