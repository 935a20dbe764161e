"""A night played under two merged names is scored as the same night under one name would be."""

from random import Random

import pytest

from companion.common.scheduling import never_pause
from companion.views.reports.league import league_of, totals_of
from companion.views.reports.merges import NO_MERGES, Merges, as_merged
from companion.views.reports.recap import recap_of
from tests.support.english import english
from tests.support.table import Table

OTHERS = ["Ana", "Ben", "Cy"]


def evening(seed, other_name, **settings):
    """Rob misses some hands, and plays some as `other_name`."""
    rng, table = Random(seed), Table(match_hands=0, **settings)
    table.seat(*OTHERS, *dict.fromkeys(["Rob", other_name]))
    for match in range(rng.randint(1, 3)):
        if match:
            table.send("new_match")
        for _ in range(rng.randint(2, 6)):
            here = rng.choice([["Rob"], ["Rob"], [other_name], [other_name], []])
            for name in ("Rob", other_name):
                table.send("sit_in" if name in here else "sit_out", player=name)
            table.send("record_hand", order=rng.sample(OTHERS + here, 3 + len(here)))
    table.send("end_party")
    return table


def robert_into_rob(table):
    rob, robert = (table.game.person_of(table.id(name)) for name in ("Rob", "Robert"))
    return Merges({robert: rob})


def members(table, merged):
    found = league_of(totals_of([table.game], merged, never_pause), table.game, merged).members
    return [
        (each.name, each.position, each.finishes, each.matches_won, each.sum_of_places, each.rating)
        for each in found
    ]


@pytest.mark.parametrize("ties", ["shared", "last_hand"])
@pytest.mark.parametrize("points", ["places", "top_two", "zero_sum", "none"])
def test_the_table_and_the_recap_are_those_of_one_person(points, ties):
    for seed in range(15):
        two, one = (evening(seed, name, points=points, ties=ties) for name in ("Robert", "Rob"))
        merged = robert_into_rob(two)
        assert members(two, merged) == members(one, NO_MERGES)
        assert english(recap_of(two.party, merged=merged)) == english(recap_of(one.party))


def test_two_merged_names_in_one_hand_count_once_at_the_better_place(table):
    table.seat("Robert", *OTHERS, "Rob")
    table.send("record_hand", order=["Robert", "Rob", *OTHERS])
    merged = robert_into_rob(table)
    assert [each[:3] for each in members(table, merged)] == [
        (name, position, [position]) for position, name in enumerate(["Rob", *OTHERS], 1)
    ]
    result = as_merged(table.game, merged, never_pause).past[0].result
    assert (table.names(result.order), result.points) == (["Rob", *OTHERS], (4, 2, 1, 0))
