"""A full party can still be closed down, and text is measured before it is normalised."""

import unicodedata

import pytest
from msgspec.structs import replace

from companion.party.commands.decrees import making
from companion.party.deciding import limits
from tests.support.table import refused

MARKS = "a" + "\u0301\u0316" * 4_000


@pytest.fixture(params=["entries", "bytes", "penalties"])
def full(request, four, monkeypatch):
    four.seat(social="call")
    four.send("start_hand")
    four.send("social")
    if request.param == "penalties":
        monkeypatch.setattr(limits, "MOST_PENALTIES", 4)
    elif request.param == "entries":
        four.party = replace(four.party, version=limits.MOST_ENTRIES)
    else:
        four.party = replace(four.party, size=limits.MOST_BYTES)
    return four


def test_a_full_party_takes_no_play_but_can_be_locked_and_ended(full):
    with refused("party_full"):
        full.go_out("Ana")
    full.send("decline", by="Ana", penalty=0)
    full.send("bar", player="Ben")
    full.send("set_guards", locked=True)
    full.send("end_party")
    assert (full.view.ended, full.view.screen.access.guards.locked) == (True, True)


def test_nobody_can_use_up_the_room_that_ending_and_locking_need(full):
    full.party = replace(full.party, version=limits.MOST_ENTRIES + limits.SPARE_ENTRIES // 2)
    full.send("set_guards", locked=True)
    with refused("party_full"):
        full.send("set_guards", locked=False)
    with refused("party_full"):
        full.send("set_drink", by="Ana", drink="soft")
    assert full.send("end_party")


def test_decrees_are_limited_over_the_whole_party(four, monkeypatch):
    monkeypatch.setattr(making, "MOST_DECREES_EVER", 1)
    four.seat(decrees="any_time")
    four.play_hand("Ana", "Ben", "Cy")
    four.send("repeal", by="Ana", decree=four.decree("Ana", text="No yawning"))
    with refused("party_full", "1 decree in all"):
        four.decree("Ana", text="No sighing")


@pytest.mark.parametrize(
    ("code", "command"),
    [
        ("bad_name", {"type": "join", "name": MARKS}),
        ("bad_name", {"type": "add_player", "name": MARKS}),
        ("bad_name", {"type": "rename", "player": "Ana", "name": MARKS}),
        ("bad_name", {"type": "set_rules", "name": MARKS}),
        ("bad_setting", {"type": "set_rules", "settings": {"forfeits": [MARKS]}}),
        ("bad_decree", {"type": "decree", "text": MARKS}),
    ],
    ids=["join", "add_player", "rename", "rules", "forfeit", "decree"],
)
def test_a_long_run_of_combining_marks_is_refused_unnormalised(four, monkeypatch, code, command):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    with refused(code, "up to"):
        four.send(**command)
    assert max(lengths, default=0) < 100
