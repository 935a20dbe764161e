import pytest

from companion.views.drinking import Glass
from companion.views.reports.timeline import timeline_of
from tests.support.table import LAPTOP, refused


@pytest.fixture
def bar(four):
    four.seat(drinks=True, giving="president", decrees="any_time")
    four.play_hand("Ana", "Ben", "Cy")
    four.send("set_drink", by="Ben", drink="alcohol", of_age=True)
    return four


def give(table, name, count):
    return table.send("give", by="Ana", player=name, count=count)


def test_a_sip_takes_the_players_own_choice(bar):
    bar.send("set_drink", by="Cy", drink="soft")
    for name in ("Ben", "Cy", "Di"):
        give(bar, name, 2)
    assert [bar.had(name) for name in ("Ben", "Cy", "Di")] == [(2, 0), (2, 0), (0, 2)]


def test_with_drinks_off_everything_is_a_mark(bar):
    bar.seat(drinks=False)
    give(bar, "Ben", 2)
    assert bar.had("Ben") == (0, 2)
    assert "rink" not in str(timeline_of(bar.party, LAPTOP))


def test_past_the_cap_penalties_are_marks_until_the_next_term(bar):
    give(bar, "Ben", 7)
    assert bar.had("Ben") == (5, 2)
    bar.seat(rank_penalty="last")
    bar.play_hand("Ana", "Cy", "Di")
    give(bar, "Ben", 5)
    assert bar.had("Ben") == (10, 3)


def test_a_new_match_is_no_way_round_the_cap(bar):
    give(bar, "Ben", 5)
    bar.send("new_match")
    bar.seat(pass_penalty=True)
    bar.send("penalise", player="Ben", reason="pass")
    assert bar.had("Ben") == (5, 1)


def test_a_players_own_limit_holds_for_the_night(bar):
    bar.send("set_drink", by="Ben", drink="soft", limit=3)
    give(bar, "Ben", 2)
    bar.play_hand("Ana", "Ben", "Cy")
    give(bar, "Ben", 2)
    assert bar.had("Ben") == (3, 1)


def test_an_undone_waiver_brings_no_sip_to_someone_who_has_stopped(bar):
    bar.send("call_out", decree=bar.decree("Ana", card="no_names"), player="Ben")
    waiver = bar.send("waive", by="Ana", penalty=0)
    bar.send("set_drink", by="Ben", drink="none")
    bar.undo(waiver)
    assert bar.had("Ben") == (0, 1)


def test_alcohol_needs_age_and_driving_wins(bar):
    with refused("not_of_age"):
        bar.send("set_drink", by="Cy", drink="alcohol")
    bar.send("set_drink", by="Ben", drink="alcohol", of_age=True, driving=True)
    assert bar.glass("Ben").drink == "none"


def test_a_host_chooses_only_for_someone_with_no_phone_who_is_not_driving(bar):
    alcohol = {"drink": "alcohol", "of_age": True, "driving": False}
    with refused("has_a_phone"):
        bar.send("set_drink", as_="Cy", **alcohol)
    bar.send("add_player", name="Ed")
    bar.send("set_drink", as_="Ed", **alcohol)
    driving = bar.send("set_drink", as_="Ed", drink="none", driving=True)
    with refused("driving"):
        bar.send("set_drink", as_="Ed", **alcohol)
    with refused("final"):
        bar.undo(driving)


def test_alcohol_does_not_come_with_a_seat(bar):
    bar.send("claim", by="new phone", player="Ben")
    bar.send("approve_claim", claim=bar.view.claims[0].id)
    assert bar.glass("Ben", "new phone") == Glass(unasked=True)


def test_a_penalty_is_declined_quietly_at_no_cost_and_for_good(bar):
    give(bar, "Ben", 2)
    news, points = bar.last_news(), bar.points()
    with refused("has_a_phone"):
        bar.send("decline", by="Cy", penalty=0)
    declined = bar.send("decline", by="Ben", penalty=0)
    assert (bar.had("Ben"), bar.last_news(), bar.points()) == ((0, 0), news, points)
    with refused("final"):
        bar.undo(declined)


def test_borrowing_a_drivers_seat_is_no_way_to_change_it(bar):
    bar.send("set_drink", by="Di", drink="none", driving=True)
    bar.send("claim", player="Di")
    bar.send("approve_claim", claim=bar.view.claims[0].id)
    with refused("driving"):
        bar.send("set_drink", drink="soft")
    bar.send("claim", by="Di", player="Di")
    assert bar.send("set_drink", by="Di", drink="soft")


def test_a_waived_mark_never_comes_back_as_a_sip(bar):
    bar.send("call_out", decree=bar.decree("Ana", card="no_names"), player="Cy")
    waiver = bar.send("waive", by="Ana", penalty=0)
    bar.send("set_drink", by="Cy", drink="soft")
    bar.undo(waiver)
    assert bar.had("Cy") == (0, 1)


def test_a_declined_sip_for_last_place_stays_declined(bar):
    bar.seat(rank_penalty="last")
    bar.send("foul", player="Ben")
    end = bar.go_out("Ana", "Cy")
    bar.send("decline", by="Ben", penalty=0)
    bar.undo(end)
    bar.go_out("Cy")
    bar.send("foul", hand=2, player="Ana")
    assert bar.had("Ben") == (0, 0)
