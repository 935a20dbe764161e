"""The all-time table, on histories small enough to work out by eye."""

from random import Random

import pytest

from companion.views.league import Merges, league_of
from tests.support.table import Table


def league(*tables, merges=None):
    games = [table.game for table in tables]
    found = league_of(games, games[-1], Merges(merges or {}))
    return {member.name: member for member in found.members}


def night(*names, after=None):
    """Only those named are at the table."""
    table = after.played_again() if after else Table(match_hands=0)
    for name in names:
        if not table.game.player_called(name):
            table.send("add_player", name=name)
    for guest in table.game.guests:
        if (guest.name in names) != (guest.status == "in"):
            table.send("sit_in" if guest.name in names else "sit_out", player=guest.name)
    return table


def test_one_hand_is_rated_as_plackett_luce_says():
    table = night("Ana", "Ben", "Cy")
    table.play_hand("Ana", "Ben")
    # Weng and Lin's update for three equals, with openskill's defaults. The winner was one of
    # three, the second one of three and then of two, and the last place follows from those.
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    spread = (3 * (variance + (25 / 6) ** 2)) ** 0.5
    surprise = {"Ana": 1 - 1 / 3, "Ben": -1 / 3 + 1 / 2, "Cy": -1 / 3 - 1 / 2}
    learned = {"Ana": 2 / 9, "Ben": 2 / 9 + 1 / 4, "Cy": 2 / 9 + 1 / 4}
    for name, member in league(table).items():
        mean = 25 + variance / spread * surprise[name]
        doubt = (variance * (1 - (variance**0.5 / spread) ** 3 * learned[name])) ** 0.5
        assert member.rating == round(1000 + 20 * (mean - 3 * doubt))
    assert [*league(table)] == ["Ana", "Ben", "Cy"]


def test_nights_add_up_by_person_through_a_change_of_name():
    first = night("Ana", "Ben", "Cy")
    first.play_hand("Ana", "Ben")
    first.play_hand("Ana", "Cy")
    first.send("end_party")
    second = night("Ana", "Ben", "Di", after=first)
    second.send("rename", player="Ana", name="Queen Ana")
    second.play_hand("Ben", "Di")
    second.send("end_match")
    members = league(first, second, second.played_again())
    assert {
        name: (each.nights, each.hands, each.matches_won, each.sum_of_places)
        for name, each in members.items()
    } == {"Queen Ana": (2, 3, 1, 5), "Ben": (2, 3, 0, 6), "Cy": (1, 2, 0, 5), "Di": (1, 1, 0, 2)}
    ana, ben = members["Queen Ana"], members["Ben"]
    assert (ana.ahead[ben.person], ben.ahead[ana.person]) == (2, 1)


def test_merged_players_count_as_if_they_had_always_been_one():
    def two_nights(second_name):
        first = night("Ana", "Ben", "Cy")
        first.play_hand("Ana", "Ben")
        second = night(second_name, "Ben", "Cy", after=first)
        second.play_hand("Ben", second_name)
        return first, second

    nights = two_nights("Anna")
    apart = league(*nights)
    merged = league(*nights, merges={apart["Anna"].person: apart["Ana"].person})["Ana"]
    always = league(*two_nights("Ana"))["Ana"]
    assert (merged.rating, merged.nights, merged.ahead) == (always.rating, 2, always.ahead)
    assert [*merged.aliases.values()] == ["Anna"]


def test_a_ring_of_merges_is_one_person():
    merged = Merges({"a": "b", "b": "c", "c": "b"})
    assert {*map(merged, "abc")} == {"b"}


@pytest.mark.parametrize("seed", range(3))
def test_ratings_find_the_better_player_whatever_the_size_of_the_table(seed):
    """Ace only plays tables of twelve, and Dud only of three."""
    luck, regulars = Random(seed), [f"Regular {number}" for number in range(11)]
    skill = {"Ace": 1.5, "Dud": -1.5}
    table = night("Ace", *regulars)
    small = night("Dud", *regulars[:2], after=table)
    for each in (table, small):
        for _ in range(30):
            order = sorted(each.seating(), key=lambda name: -luck.gauss(skill.get(name, 0), 1))
            each.send("record_hand", order=order)
    ranked = league(table, small)
    assert next(iter(ranked)) == "Ace"
    assert ranked["Dud"].rating < min(ranked[name].rating for name in regulars[:2])
