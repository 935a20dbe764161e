import json
import sqlite3

import peewee
import pytest

from companion.clerk import Clerk
from companion.party.commands import read_command
from companion.rules.rule_sets import RuleSet
from companion.rules.settings import DEFAULTS
from companion.store.logbook import Logbook
from companion.store.migrations import MIGRATIONS, NewerSchemaError, migrate


@pytest.fixture
def path(tmp_path):
    return tmp_path / "parties.db"


def add_player(clerk, code, name):
    command = read_command(json.dumps({"id": name, "type": "add_player", "name": name}).encode())
    return clerk.submit(code, "host", command)


def start(clerk):
    return clerk.start_party("host", RuleSet(None, "classic", DEFAULTS), host_key=str)


def test_an_entry_is_stored_as_facts_with_the_device_beside_it(path):
    clerk = Clerk(Logbook.in_file(path))
    add_player(clerk, start(clerk), "Ana")
    query = "SELECT device, command, body FROM entry WHERE version = 2"
    device, command, body = sqlite3.connect(path).execute(query).fetchone()
    assert (device, command, [*json.loads(body)]) == (
        "host",
        "Ana",
        ["version", "at", "actor", "events"],
    )
    assert json.loads(body)["events"] == [{"event": "joined", "player": "p1", "name": "Ana"}]


def test_a_writer_that_loses_the_race_catches_up_and_decides_again(path):
    first, second = (Clerk(Logbook.in_file(path)) for _ in range(2))
    code = start(first)
    second.read(code)
    add_player(first, code, "Ana")
    entry, page = add_player(second, code, "Ben")
    assert (entry, [guest.name for guest in page.party.game.guests]) == (3, ["Ana", "Ben"])


def test_a_failed_announcement_does_not_fail_the_command(path):
    clerk = Clerk(Logbook.in_file(path))
    clerk.listeners.append(lambda *_: 1 / 0)
    assert add_player(clerk, start(clerk), "Ana")[0] == 2


def test_a_later_migration_keeps_the_parties_and_an_older_release_keeps_off(path):
    code = start(Clerk(Logbook.in_file(path)))
    migrate(peewee.SqliteDatabase(path), (*MIGRATIONS, ("ALTER TABLE party ADD mood TEXT",)))
    assert sqlite3.connect(path).execute("SELECT code, mood FROM party").fetchall() == [
        (code, None)
    ]
    with pytest.raises(NewerSchemaError):
        Logbook.in_file(path)


def test_a_migration_that_fails_leaves_nothing_behind(path):
    Logbook.in_file(path)
    database = peewee.SqliteDatabase(path)
    with pytest.raises(peewee.OperationalError):
        migrate(database, (*MIGRATIONS, ("CREATE TABLE half (done TEXT)", "NOT SQL")))
    assert "half" not in database.get_tables()


def test_a_repeat_sent_to_a_writer_that_is_behind_is_answered_with_the_entry_in_view(path):
    first, second = (Clerk(Logbook.in_file(path)) for _ in range(2))
    code = start(first)
    second.read(code)
    add_player(first, code, "Ana")
    entry, snapshot = add_player(second, code, "Ana")
    assert entry == snapshot.party.version == 2
