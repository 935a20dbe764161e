"""The all-time table, on histories small enough to work out by eye."""

from random import Random

import pytest

from companion.common.scheduling import never_pause
from companion.views.reports.league import HANDS_FOR_A_RATING, league_of, totals_of
from companion.views.reports.merges import Merges
from companion.views.reports.recap import recap_of
from tests.support.table import Table


def league(*tables, merges=None):
    games = [table.game for table in tables]
    merged = Merges(merges or {})
    found = league_of(totals_of(games, merged, never_pause), games[-1], merged)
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


def test_a_rating_shows_only_after_enough_hands_of_ones_own():
    table = night("Ana", "Ben", "Cy")
    for _ in range(HANDS_FOR_A_RATING - 1):
        table.play_hand("Ana", "Ben")
    assert {each.rating for each in league(table).values()} == {None}
    table.send("add_player", name="Di")
    table.play_hand("Ana", "Ben", "Di")
    ratings = {name: each.rating for name, each in league(table).items()}
    assert ratings["Di"] is None
    assert ratings["Ana"] > ratings["Ben"] > ratings["Cy"]
    assert ratings["Ana"] > 1000 > ratings["Cy"]


def test_last_and_then_first_three_times_tops_a_table_of_nine():
    others = [f"Guest {number}" for number in range(8)]
    table = night("Ana", *others)
    table.send("record_hand", order=[*others, "Ana"])
    for turn in (2, 4, 6):
        table.send("record_hand", order=["Ana", *others[turn:], *others[:turn]])
    assert league(table)["Ana"].position == 1


@pytest.mark.parametrize("matches", [1, 3])
@pytest.mark.parametrize("ties", ["shared", "last_hand"])
@pytest.mark.parametrize("points", ["places", "top_two", "zero_sum", "none"])
def test_one_nights_table_agrees_with_its_podium(points, ties, matches):
    equal_scores = 0
    for seed in range(12):
        rng, table = Random(seed), Table(match_hands=0, points=points, ties=ties)
        names = [f"Guest {number}" for number in range(rng.randint(4, 12))]
        table.seat(*names)
        for number in range(matches):
            if number:
                table.send("new_match")
            for _ in range(rng.randint(1, 4)):
                table.send(rng.choice(["sit_out", "sit_in"]), player=names[0])
                table.send("record_hand", order=rng.sample(table.seating(), len(table.seating())))
        so_far = league(table)
        table.send("end_party")
        standings = recap_of(table.party).standings
        podium = [(table.game.name(each.player), each.position) for each in standings]
        for members in (so_far, league(table)):
            assert {name: each.position for name, each in members.items()} == dict(podium)
            assert [each.position for each in members.values()] == [at for _, at in podium]
        if matches == 1:
            assert {each.player: each.position for each in standings} == table.game.standings
        equal_scores += len({each.score for each in standings}) < len(standings)
    assert equal_scores


def test_nights_won_come_first_and_then_second_places():
    tables = []
    for order in ("ABCDE", "CBAD", "ABDC", "DCBA"):
        tables.append(night(*order, after=tables[-1] if tables else None))
        tables[-1].send("record_hand", order=[*order])
    assert [(name, each.position, each.finishes) for name, each in league(*tables).items()] == [
        ("A", 1, [1, 1, 3, 4]),
        ("C", 2, [1, 2, 3, 4]),
        ("D", 3, [1, 3, 4, 4]),
        ("B", 4, [2, 2, 2, 3]),
        ("E", 5, [5]),
    ]


def test_a_member_has_their_latest_avatar():
    first = night("Ana", "Ben", "Cy")
    first.play_hand("Ana", "Ben")
    first.send("set_avatar", player="Ana", avatar="cat")
    first.send("end_party")
    second = night("Ana", "Ben", after=first)
    second.send("set_avatar", player="Ben", avatar="dog")
    avatars = {name: each.avatar for name, each in league(first, second).items()}
    assert avatars == {"Ana": "cat", "Ben": "dog", "Cy": "frog"}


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
        for _ in range(HANDS_FOR_A_RATING):
            first.play_hand("Ana", "Ben")
        second = night(second_name, "Ben", "Cy", after=first)
        second.play_hand("Ben", second_name)
        return first, second

    nights = two_nights("Anna")
    apart = league(*nights)
    merged = league(*nights, merges={apart["Anna"].person: apart["Ana"].person})["Ana"]
    always = league(*two_nights("Ana"))["Ana"]
    assert (merged.rating, merged.nights, merged.ahead) == (always.rating, 2, always.ahead)
    assert merged.finishes == always.finishes == [1, 2]
    assert [*merged.aliases.values()] == ["Anna"]


def test_a_ring_of_merges_is_one_person():
    merged = Merges({"a": "b", "b": "c", "c": "b"})
    assert {*map(merged, "abc")} == {"b"}


@pytest.mark.parametrize("seed", range(3))
def test_ratings_find_the_better_player_whatever_the_size_of_the_table(seed):
    """Ace only plays tables of twelve, and Dud only of three."""
    rng, regulars = Random(seed), [f"Regular {number}" for number in range(11)]
    skill = {"Ace": 1.5, "Dud": -1.5}
    table = night("Ace", *regulars)
    small = night("Dud", *regulars[:2], after=table)
    for each in (table, small):
        for _ in range(30):
            order = sorted(each.seating(), key=lambda name: -rng.gauss(skill.get(name, 0), 1))
            each.send("record_hand", order=order)
    ranked = league(table, small)
    assert max(ranked, key=lambda name: ranked[name].rating) == "Ace"
    assert ranked["Dud"].rating < min(ranked[name].rating for name in regulars[:2])
