import pytest

from tests.support.english import english
from tests.support.table import refused


def winners(table):
    return table.names(table.view.winners)


@pytest.mark.parametrize(("ties", "won"), [("shared", ["Ana", "Ben"]), ("last_hand", ["Ben"])])
def test_a_match_ends_after_its_hands(table, ties, won):
    table.seat("Ana", "Ben", "Cy", match_hands=2, ties=ties)
    table.play_hand("Ana", "Ben")
    table.play_hand("Ben", "Ana")
    assert (table.view.phase, table.view.hand, winners(table)) == ("over", 2, won)
    assert (table.view.dealer, table.trades()) == (None, [])


def test_with_no_points_hands_won_decide_and_then_average_place(table):
    table.seat("Ana", "Ben", "Cy", points="none", match_hands=2)
    table.play_hand("Ana", "Ben")
    table.play_hand("Ben", "Cy")
    assert winners(table) == ["Ben"]


def test_a_correction_reopens_a_match(table):
    table.seat("Ana", "Ben", "Cy", match_points=4)
    table.play_hand("Ana", "Ben")
    table.play_hand("Ana", "Ben")
    table.send("correct_hand", order=["Ben", "Ana", "Cy"])
    assert (table.view.phase, table.view.hand, winners(table)) == ("dealing", 3, [])


def test_a_correction_ends_a_match_only_once_the_hand_in_play_is_over(table):
    table.seat("Ana", "Ben", "Cy", match_points=4)
    table.play_hand("Ben", "Ana")
    table.play_hand("Ana", "Cy")
    table.send("start_hand")
    table.send("correct_hand", hand=1, order=["Ana", "Cy", "Ben"])
    assert table.view.phase == "playing"
    table.go_out("Ben", "Cy")
    assert winners(table) == ["Ana"]


def test_anyone_starts_the_next_match_and_hands_count_on(table):
    table.seat("Ana", "Ben", "Cy", match_hands=1)
    table.play_hand("Ana", "Ben")
    with refused("match_over"):
        table.go_out("Cy")
    table.send("new_match", by="Cy")
    assert table.send("new_match", by="Ben", hand=1) is None
    assert (table.view.hand, table.ranks(), table.points()["Ana"]) == (2, [], 0)
    assert english(table.view.screen.heading) == "Hand 1 of 1"


def test_kept_ranks_bring_trades_to_a_first_hand(four):
    four.play_hand("Ana", "Ben", "Cy")
    with refused("hosts_only"):
        four.send("new_match", by="Ben", keep_ranks=True)
    four.send("new_match", keep_ranks=True)
    assert four.trades() == [("Di", "Ana", 2), ("Cy", "Ben", 1)]
    assert four.last_news() == "A new match begins."


def test_a_match_that_a_host_ended_stays_ended_but_its_winner_can_be_fixed(four):
    four.play_hand("Ana", "Ben", "Cy")
    four.go_out("Di")
    four.send("end_match")
    four.send("correct_hand", hand=1, order=["Ben", "Ana", "Cy", "Di"])
    assert (four.view.phase, winners(four)) == ("over", ["Ben"])


def test_the_rules_that_ended_a_match_go_on_judging_it(four):
    four.play_hand("Ana", "Ben", "Cy")
    four.send("set_rules", settings={"match_hands": 1})
    for order in (["Ben", "Ana", "Cy", "Di"], ["Cy", "Ana", "Ben", "Di"]):
        four.send("correct_hand", hand=1, order=order)
        four.send("set_rules", settings={"match_hands": 9})
        assert winners(four) == order[:1]


def test_only_a_new_match_takes_keep_ranks(four):
    with refused("bad_command", "keep_ranks"):
        four.send("end_match", keep_ranks=True)
