"""Files as people keep them, and files that must be refused."""

import codecs
import json
from contextlib import suppress
from random import Random

import pytest

from companion.archive.limits import LARGEST_FILE
from companion.common.refusals import Refusal
from companion.views.drinking import Glass
from companion.views.reports.history import history_of
from companion.views.reports.recap import recap_of
from tests.support.english import english
from tests.support.releases import eventful_evening
from tests.support.table import IMPORTER, Table, refused


@pytest.fixture
def played(table):
    table.seat("Ana", "Chloé", "さくら", "Jo 🎉", drinks=True)
    table.send("set_drink", by="Ana", drink="none", driving=True)
    table.send("set_drink", by="Chloé", drink="alcohol", of_age=True, limit=4)
    table.play_hand("Ana", "Chloé", "さくら")
    table.send("finish_trade", player="Ana", cards=["AS", "AH"])
    table.play_hand("Chloé", "Ana", "さくら")
    table.send("finish_trade", player="Ana", cards=["KD"])
    return table


def rewritten(file, **options):
    return json.dumps(json.loads(file), **options)


KEPT = {
    "a byte-order mark": lambda file: codecs.BOM_UTF8 + file,
    "two marks": lambda file: codecs.BOM_UTF8 * 2 + file,
    "CRLF": lambda file: file.replace(b"\n", b"\r\n"),
    "reindented": lambda file: rewritten(file, indent="\t").encode(),
    "keys reordered": lambda file: rewritten(file, sort_keys=True, ensure_ascii=False).encode(),
    **{
        encoding: lambda file, encoding=encoding: file.decode().encode(encoding)
        for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


@pytest.mark.parametrize("keeping", KEPT)
def test_a_file_opens_as_people_keep_it(played, keeping):
    assert played.imported(KEPT[keeping](played.export())) == played.imported()


def test_an_export_holds_no_device_no_choice_of_drink_and_no_sealed_card(played):
    played.send("claim", by="a stranger's phone", player="Ana")
    file = played.export().decode()
    assert '["AS","AH"]' in file
    secrets = ("KD", "laptop", "stranger", "driving", "alcohol", "limit")
    assert not [secret for secret in secrets if secret in file]


def test_the_importer_is_the_only_host_and_players_take_their_seats_back(played):
    played.send("set_guards", locked=True)
    chosen = b'{"event":"drink_chosen","player":"p2","choice":{"drink":"alcohol","asked":true}}'
    file = played.export().replace(b'"locked":true}}', b'"locked":true}},' + chosen)
    assert chosen in file
    moved = Table()
    moved.party = played.imported(file)
    moved.send("claim", by="Chloé", player="Chloé")
    moved.seat("Newcomer")
    assert moved.party.access.hosts == {IMPORTER}
    assert moved.you("Chloé").player == moved.id("Chloé")
    assert moved.glass("Chloé") == Glass(unasked=True)
    moved.send("record_hand", by="Chloé", order=moved.seating())
    assert moved.points()["Ana"] == 3 + 2 + 4


@pytest.mark.parametrize("keeping", ["CRLF", "keys reordered", "utf-16"])
def test_a_file_cut_off_anywhere_is_called_that(played, keeping):
    file = KEPT[keeping](played.export())
    for length in range(120, len(file) - 6, 7):
        with refused("cut_off_file"):
            played.imported(file[:length])


@pytest.mark.parametrize(
    "file",
    [
        b"[]",
        b"null",
        b'{"name": "shopping"}',
        b"match,hand\r\n1,1",
        b"\x89PNG\r\n\x1a\n",
        b"[" * 99_999,
    ],
    ids=["a list", "null", "other JSON", "a spreadsheet", "a picture", "brackets"],
)
def test_a_foreign_file_is_called_that(played, file):
    with refused("foreign_file"):
        played.imported(file)


@pytest.mark.parametrize(
    ("old", "new", "code", "saying"),
    [
        ('"format_version":', '"format_version":9', "newer_file", "Update this server"),
        ('"format_version":', '"format_version":"2","was":', "damaged_file", "format version"),
        ('"entries":[', '"entries":[,', "damaged_file", "malformed"),
        ('"entry_count":', '"entry_count":1', "inconsistent_file", "should have"),
        ('"version":3,', '"version":4,', "inconsistent_file", "entry 3: an entry is missing"),
        ('"points":[3,2,1,0]', '"points":[9,2,1,0]', "inconsistent_file", "points are not"),
        ('"went_out","player":"p1"', '"went_out","player":"p4"', "inconsistent_file", "order in"),
        ('"went_out","player":"p1"', '"went_out","player":"p9"', "inconsistent_file", "never"),
        ('"went_out"', '"flew_off"', "inconsistent_file", "flew_off"),
        ('"name":"Chloé"', '"name":"ANA"', "inconsistent_file", "one name"),
        ('"name":"Chloé"', '"name":"\\u202eBen"', "inconsistent_file", "garbled"),
        ('"match_hands"', '"match_handz"', "inconsistent_file", "match_handz"),
        ('"threes_hold":false', '"threes_hold":true', "inconsistent_file", "entry 1"),
    ],
)
def test_a_changed_file_is_refused_with_the_cause(played, old, new, code, saying):
    with refused(code, saying):
        played.imported(played.export().replace(old.encode(), new.encode(), 1))


def test_a_file_that_should_have_one_entry_is_told_so_in_the_singular(played):
    file = json.dumps(json.loads(played.export()) | {"entry_count": 1}).encode()
    with refused("inconsistent_file", "should have 1 entry, and has"):
        played.imported(file)


def test_a_value_that_a_command_would_refuse_is_refused_in_the_same_words(played):
    with refused("inconsistent_file", "entry 3: A name cannot be empty. Export the party again."):
        played.imported(played.export().replace(b'"name":"Ana"', b'"name":""'))


def test_an_empty_an_oversized_and_a_windows_1252_file_are_refused(played):
    with refused("cut_off_file", "empty"):
        played.imported(b"")
    with refused("too_large", f"{LARGEST_FILE >> 20} MB"):
        played.imported(played.export() + b" " * LARGEST_FILE)
    with refused("damaged_file", "UTF-8"):
        played.imported(played.export().decode().encode("cp1252", "replace"))


def places_in(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list) and key != "settings":
            yield from places_in(each)


def test_a_file_with_any_one_value_changed_is_refused_or_fit_to_play_on():
    table, rng, accepted = eventful_evening(Table()), Random(1), 0
    values = [None, True, -1, 0, 1, 7, 10**30, "", "p1", "p3", "rule1", "\0", [], ["p1"] * 3, {}]
    for _ in range(300):
        file = json.loads(table.export())
        holder, key = rng.choice([*places_in(file["entries"])])
        holder[key] = rng.choice(values)
        with suppress(Refusal):
            moved = Table()
            moved.party = table.imported(json.dumps(file).encode())
            accepted += 1
            assert english(history_of(moved.game))
            assert english(recap_of(moved.party))["heading"]
            moved.send("record_hand", by=IMPORTER, order=[*moved.game.seating])
            assert english(moved.view)["log"]
    assert 0 < accepted < 100
