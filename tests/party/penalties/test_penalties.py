import pytest

from companion.common.refusals import Refusal
from companion.views.drinking import ledger_for
from tests.support.english import english
from tests.support.table import Table, refused


@pytest.fixture
def ruled(four):
    four.seat(decrees="any_time", social="call")
    four.play_hand("Ana", "Ben", "Cy")
    return four


def may_give(table, giver, player):
    try:
        return bool(table.send("give", by=giver, player=player, count=1))
    except Refusal:
        return False


@pytest.mark.parametrize("players", range(3, 8))
@pytest.mark.parametrize("giving", ["none", "president", "by_rank", "by_seat"])
def test_who_may_give_to_whom(giving, players):
    names = "ABCDEFG"[:players]
    table = Table(giving=giving)
    table.seat(*names)
    assert not may_give(table, "A", "B")
    table.play_hand(*names[:-1])
    equal_titles = {"DE"} if players == 7 else set()
    downward = {a + b for a in names for b in names if a < b}
    assert {a + b for a in names for b in names if may_give(table, a, b)} == {
        "none": set(),
        "president": {"A" + name for name in names[1:]},
        "by_rank": downward - equal_titles,
        "by_seat": downward,
    }[giving]


def test_a_dealer_with_powers_gives_and_the_president_does_not(ruled):
    ruled.seat(giving="by_rank", dealer_powers=True)
    assert [may_give(ruled, *pair) for pair in (("Di", "Ana"), ("Ana", "Di"), ("Ben", "Cy"))] == [
        True,
        False,
        True,
    ]


def test_a_breach_costs_what_the_decree_says_and_the_caller_can_undo_it(ruled):
    decree = ruled.decree("Ana", card="no_names", cost=2)
    ruled.send("call_out", by="Ben", decree=decree, player="Cy")
    assert (ruled.penalties(), ruled.last_news()) == (
        {"Cy": 2},
        "Cy was caught on “No Names”: 2 penalties.",
    )
    ruled.undo(by="Ben")
    assert ruled.penalties() == {}


def test_two_calling_the_same_breach_count_once_but_not_a_while_later(ruled):
    breach = {"decree": ruled.decree("Ana", card="no_names"), "player": "Cy"}
    ruled.send("call_out", by="Ben", **breach)
    assert ruled.send("call_out", by="Di", after_ms=3000, **breach) is None
    assert ruled.send("call_out", by="Di", after_ms=4000, **breach)
    assert ruled.penalties() == {"Cy": 2}


def test_the_president_or_a_henchman_waives_and_hands_out(ruled):
    ruled.seat(giving="president")
    ruled.send("call_out", decree=ruled.decree("Ana", card="no_names"), player="Ben")
    (penalty,) = ruled.view.log[-1].penalties
    with refused("not_your_power"):
        ruled.send("waive", by="Di", penalty=penalty)
    ruled.decree("Ana", card="henchman", player="Di")
    ruled.send("waive", by="Di", penalty=penalty)
    assert (ruled.penalties(), ruled.last_news()) == ({}, "Di let Ben off.")
    assert [may_give(ruled, "Di", name) for name in ("Ana", "Ben")] == [False, True]


def test_a_social_tapped_by_the_whole_table_counts_once_and_doubles_by_decree(ruled):
    for name in ruled.seating():
        ruled.send("social", by=name, after_ms=500)
    assert ruled.penalties() == dict.fromkeys(ruled.seating(), 1)
    ruled.decree("Ana", card="double_socials")
    ruled.send("social")
    ruled.send("social", dead_pile=True)
    assert ruled.penalties() == {"Ana": 3, "Ben": 3, "Cy": 3, "Di": 5}


@pytest.mark.parametrize(
    ("rule", "expected"), [("last", {"E": 1}), ("ladder", {"D": 1, "E": 2}), ("none", {})]
)
def test_low_places_pay_at_a_hands_end_unless_it_is_undone(table, rule, expected):
    table.seat(*"ABCDE", rank_penalty=rule)
    table.play_hand(*"ABCD")
    assert table.penalties() == expected
    table.undo()
    assert table.penalties() == {}


def test_a_correction_leaves_penalties_but_a_late_foul_moves_them(four):
    four.seat(rank_penalty="last")
    four.play_hand("Ana", "Ben", "Cy")
    four.send("correct_hand", hand=1, order=["Ana", "Ben", "Di", "Cy"])
    assert four.penalties() == {"Di": 1}
    four.send("foul", hand=1, player="Ana")
    assert four.penalties() == {"Ana": 1}


@pytest.mark.parametrize(
    ("reason", "rule"),
    [
        ("pass", {"pass_penalty": True}),
        ("skip", {"skip_penalty": True}),
        ("touch", {"touching_cards": "penalty"}),
        ("early_touch", {"early_touch": True}),
    ],
)
def test_an_offence_costs_one_where_the_table_says_so(ruled, reason, rule):
    with refused("not_this_table"):
        ruled.send("penalise", player="Ben", reason=reason)
    ruled.seat(**rule)
    ruled.send("penalise", by="Cy", player="Ben", reason=reason)
    assert ruled.penalties() == {"Ben": 1}


def test_only_the_president_settles_a_swap_for_a_penalty(ruled):
    ruled.seat(touching_cards="swap")
    with refused("not_your_power"):
        ruled.send("penalise", by="Cy", player="Ben", reason="touch")
    assert ruled.send("penalise", by="Ana", player="Ben", reason="touch")


def test_payback_is_returned_once_and_can_itself_be_returned_after_the_last_hand(ruled):
    ruled.seat(giving="by_rank", payback=True, match_hands=3)
    ruled.send("give", by="Ana", player="Di", count=2)
    ruled.send("call_out", by="Ana", decree=ruled.decree("Ana", card="no_names"), player="Di")
    ruled.play_hand("Di", "Ben", "Cy")
    assert ruled.view.screen.power.payback == {ruled.id("Ana"): 3}
    ruled.send("pay_back", by="Di", player="Ana")
    with refused("nothing_owed"):
        ruled.send("pay_back", by="Di", player="Ana")
    ruled.play_hand("Ana", "Ben", "Cy")
    ruled.send("pay_back", by="Ana", player="Di")
    assert (ruled.view.phase, ruled.penalties()) == ("over", {"Ana": 3, "Di": 6})


def test_every_second_last_place_draws_a_forfeit_from_the_tables_list(four):
    four.seat(forfeit_after=2, forfeits=["Hum a tune."])
    drawn = []
    for _ in range(4):
        four.play_hand("Ana", "Ben", "Cy")
        drawn.append("A forfeit for Di." in four.last_news())
    assert drawn == [False, True, False, True]
    lines = ledger_for(four.party, "Di").lines
    assert [english(line.why) for line in lines] == ["Hum a tune."] * 2


def test_a_waterfall_is_the_presidents_to_call_and_counts_one_each(ruled):
    decree = ruled.decree("Ana", card="waterfall")
    with refused("not_your_power"):
        ruled.send("call_round", by="Ben", decree=decree)
    ruled.send("call_round", by="Ana", decree=decree)
    round = ruled.view.screen.power.round
    assert (ruled.names(round.order), round.length) == (ruled.ranks(), 10_000)
    assert ruled.penalties() == dict.fromkeys(ruled.ranks(), 1)


def test_a_chain_of_command_waits_for_approval_and_may_leave_people_out(ruled):
    decree = ruled.decree("Ana", card="chain_of_command")
    ruled.send("call_round", by="Di", decree=decree, order=["Cy", "Ana"])
    with refused("not_your_power"):
        ruled.send("answer_round", by="Di", approve=True)
    assert ruled.penalties() == {}
    ruled.send("answer_round", by="Ana", approve=True)
    assert ruled.penalties() == {"Ana": 1, "Cy": 1}
