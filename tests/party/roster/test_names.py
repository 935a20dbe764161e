"""Which spellings are one name, and older parties that hold two such spellings."""

import pytest

from companion.common.user_text import likeness
from companion.party.events.access.devices import SeatTaken
from companion.party.events.roster import Joined
from companion.party.invariants import fault_after
from companion.party.log import Entry
from tests.support.table import refused

ONE_NAME = [
    ("İpek", "ipek"),
    ("IŞIL", "Iş\u0131l"),
    ("ALİ", "Ali"),
    ("I\u0307pek", "IPEK"),
    ("D'Arcy", "D\u2019Arcy"),
    ("D'Arcy", "d\u2018arcy"),
    ("D\u00b4Arcy", "D`Arcy"),
    ("Ka\u02bbiulani", "Ka\uff07iulani"),
    ('Jo "JJ"', "Jo \u201eJJ\u201c"),
    ("Anne-Marie", "Anne\u2011Marie"),
    ("Jo--Jo", "Jo\u2014Jo"),
    ("ΝΙΚΟΣ", "Νίκος"),
    ("\u0218tefan", "\u015ftefan"),
    ("\u0639\u0644\u064a", "\u0639\u0644\u06cc"),
]


@pytest.mark.parametrize(("first", "second"), [*ONE_NAME, *(pair[::-1] for pair in ONE_NAME)])
def test_another_spelling_is_the_same_player(table, first, second):
    table.seat(first, "Ben")
    assert table.send("join", by=first, name=second) is None
    with refused("name_taken", first):
        table.send("join", by="another phone", name=second)
    with refused("name_taken", first):
        table.send("add_player", name=second)
    with refused("name_taken", first):
        table.send("rename", player="Ben", name=second)
    table.send("rename", player=first, name=second)
    assert table.seating() == [second, "Ben"]


@pytest.mark.parametrize(
    "names",
    [("René", "Rene"), ("Darcy", "D'Arcy"), ("Ída", "Ida"), ("Żak", "Zak"), ("ガイ", "カイ")],
)
def test_a_different_letter_makes_a_different_name(table, names):
    table.seat(*names)
    assert table.seating() == [*names]


def test_a_letter_and_its_capital_are_always_alike():
    letters = [each for each in map(chr, range(0x20000)) if each.upper() != each.lower()]
    assert [each for each in letters if likeness(each.upper()) != likeness(each.lower())] == []


@pytest.fixture(params=ONE_NAME)
def older(request, table):
    """A party in which an earlier release let both spellings join, and the two spellings."""
    first, second = request.param
    table.seat(first, "Ben")
    events = (Joined("p3", second, "dog"), SeatTaken("p3"))
    table.record_entry(Entry(table.party.version + 1, table.now, "p3", events), second)
    table.play_hand(first, second)
    return table, first, second


def test_an_older_party_with_both_opens_imports_and_is_played_on(older):
    table, first, second = older
    table.send("add_player", name="Di")
    assert fault_after(table.party.recent[-1]) is None
    table.send("remove_player", by=second, player=second)
    table.send("join", by=second, name=second)
    table.play_hand(second, first, "Ben")
    assert table.points() == {first: 4, second: 4, "Ben": 1, "Di": 0}
    assert table.replayed().game == table.imported().game == table.game


def test_both_come_back_to_their_own_seats_on_the_next_night(older):
    table, first, second = older
    table.send("end_party")
    following = table.played_again()
    assert [following.you(each).expected for each in (first, second)] == ["p1", "p3"]
    following.send("add_player", name=second)
    assert following.seating() == [second]
    assert following.imported().game == following.game
