"""Whatever play accepts, import accepts, and a hostile file is refused before it costs much."""

import json
import tracemalloc
import unicodedata

import pytest

from companion.archive import limits
from companion.party.deciding import limits as of_play
from tests.support.table import Table, refused

HEAD = '"format":"president-companion","format_version":2,"entry_count":1'
ENTRY = '"version":1,"at":0,"actor":null'
SIZE = 1_000_000
ZEROS, LISTS, OBJECTS = (f"[{f'{each},' * (SIZE // 3)}0]" for each in ("0 ", "[]", "{}"))
HOSTILE = {
    "zeros for entries": ("inconsistent_file", f'{HEAD},"entries":{ZEROS}'),
    "objects for entries": ("inconsistent_file", f'{HEAD},"entries":{OBJECTS}'),
    "lists for a format": ("foreign_file", f'"format":{LISTS}'),
    "lists for a version": ("damaged_file", f'{HEAD},"format_version":{LISTS}'),
    "lists for a count": ("damaged_file", f'{HEAD},"entry_count":{LISTS}'),
    "lists under another key": ("foreign_file", f'"🎉":{LISTS}'),
    "one huge entry": ("inconsistent_file", f'{HEAD},"entries":[{{{ENTRY},"events":{LISTS}}}]'),
    "one huge event": (
        "inconsistent_file",
        f'{HEAD},"entries":[{{{ENTRY},"events":[{{"decree":{{"switch":{{"a":{LISTS}}}}}}}]}}]',
    ),
    "one huge text": ("inconsistent_file", f'{HEAD},"entries":[{{"actor":"🎉{"a" * SIZE}"}}]'),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("kind", HOSTILE)
def test_a_hostile_file_is_refused_in_little_more_memory_than_its_size(table, kind, encoding):
    code, members = HOSTILE[kind]
    file = f"{{{members}}}".encode(encoding)
    tracemalloc.start()
    try:
        with refused(code):
            table.imported(file)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 * SIZE


@pytest.mark.parametrize("text", ["Ana", "No yawning", "Ours", "Boss", "Sing"])
def test_no_overlong_text_is_normalised(four, monkeypatch, text):
    titles = {"top": ["Boss"], "middle": "Clerk", "bottom": ["Intern"]}
    settings = {"titles": titles, "decrees": "any_time", "forfeits": ["Sing"]}
    four.send("set_rules", name="Ours", settings=settings)
    four.play_hand("Ana", "Ben", "Cy")
    four.decree("Ana", text="No yawning")
    file = four.export().replace(
        f'"{text}"'.encode(), ('"a' + "\u0301\u0316" * 16_000 + '"').encode()
    )
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, each: lengths.append(len(each)) or normalize(form, each),
    )
    with refused("inconsistent_file"):
        four.imported(file)
    assert max(lengths) < 1000


def test_braces_and_quotes_in_names_do_not_split_an_entry(table):
    table.seat('}]},{"', "\\", '\\"{')
    assert [each.name for each in table.imported().game.guests] == ['}]},{"', "\\", '\\"{']


def test_the_undo_of_a_decree_with_thousands_of_breaches_imports(four):
    four.play_hand("Ana", "Ben", "Cy")
    decree = four.decree("Ana", text="No yawning")
    made = four.party.version
    four.send("call_out", by="Ana", decree=decree, player="Ben")
    four.undo(made)
    file = json.loads(four.export())
    *entries, call, undo = file["entries"]
    lift = next(each for each in undo["events"] if each["event"] == "penalty_lifted")
    call["events"][0]["awards"] *= 20
    calls = [call | {"version": made + 1 + number} for number in range(150)]
    undo["events"] += [lift | {"penalty": number} for number in range(1, 3000)]
    entries += [*calls, undo | {"version": made + 151}]
    party = four.imported(
        json.dumps(file | {"entries": entries, "entry_count": len(entries)}, indent=8).encode()
    )
    assert [each.lifted for each in party.game.ledger.penalties] == ["withdrawn"] * 3000


def test_the_largest_reunion_and_opening_of_seats_import(table):
    table.send("set_rules", settings={"match_hands": 0})
    for night in range(3):
        names = [f"Guest {night} {number}" for number in range(20)]
        table.seat(*names)
        table.send("record_hand", order=names)
        for name in names * (night < 2):
            table.send("remove_player", player=name)
    for guest in table.game.guests:
        table.send("claim", by=f"a new phone of {guest.name}", player=guest.name)
    table.send("open_seats")
    assert len(table.party.recent[-1].entry.events) > 20
    assert table.imported().game == table.game
    again = table.played_again()
    assert len(again.imported().game.players) == 60


def test_a_file_has_room_for_a_full_party():
    assert max(of_play.MOST_BYTES + of_play.SPARE_BYTES, 16 * 2**20 - 1) < limits.LARGEST_FILE
    assert limits.MOST_ENTRIES_IN_A_FILE > of_play.MOST_ENTRIES + of_play.SPARE_ENTRIES
    assert limits.MOST_PENALTIES_IN_A_FILE > of_play.MOST_PENALTIES + limits.MOST_AWARDS


def test_importing_again_and_again_works_until_it_is_refused_clearly(four, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES_IN_A_FILE", four.party.version + 2)
    for _ in range(3):
        log, four = four.imported_log(), Table()
        four.stored = log.copy
    with refused("too_large", "more entries than a party can hold"):
        four.imported()


def test_a_small_file_cannot_become_a_huge_log(table, monkeypatch):
    events = [{"event": "rules_set", "preset": "classic", "settings": {}}]
    entries = [{"version": n, "at": 0, "actor": None, "events": events} for n in range(1, 101)]
    file = json.dumps(json.loads(table.export()) | {"entries": entries, "entry_count": 100})
    monkeypatch.setattr("companion.archive.importing.LARGEST_LOG", 2 * len(file))
    with refused("too_large"):
        table.imported(file.encode())
