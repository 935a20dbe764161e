"""What each device is told of glasses, sips, limits and declines."""

import pytest

from companion.views.drinking import Glass, ledger_for, penalties_for
from tests.support.english import english
from tests.support.table import LAPTOP, refused

STRANGER = "a stranger's phone"


@pytest.fixture
def bar(table):
    """Ana is President. Cy drinks, and so does Flo, who has no phone and a limit of 2."""
    table.seat("Ana", "Ben", "Cy", drinks=True, giving="president", match_hands=0)
    table.send("add_player", name="Flo")
    table.send("set_drink", as_="Flo", drink="soft", limit=2)
    table.send("set_drink", by="Cy", drink="soft", limit=9)
    table.play_hand("Ana", "Ben", "Cy")
    return table


def give(table, name, count):
    return table.send("give", by="Ana", player=name, count=count)


def told(table, device):
    """Each player that the device answers for, with their drink, sips and marks."""
    return {
        table.game.name(each.player): (each.drink, each.sips, each.marks)
        for each in penalties_for(table.party, device)
    }


def sips_listed(table, device):
    return [line.sips for line in reversed(ledger_for(table.party, device).lines)]


def owed(table, name, device=None):
    return [(line.count, english(line.why)) for line in table.glass(name, device).owed]


def test_sips_and_limits_go_only_to_whoever_answers_for_the_player(bar):
    for name, count in (("Flo", 1), ("Flo", 1), ("Flo", 1), ("Cy", 5)):
        give(bar, name, count)
    assert sips_listed(bar, LAPTOP) == [1, 1, 0, None]
    assert sips_listed(bar, "Cy") == [None, None, None, 5]
    assert sips_listed(bar, "Ben") == sips_listed(bar, STRANGER) == [None] * 4
    assert (told(bar, LAPTOP), told(bar, STRANGER)) == ({"Flo": ("soft", 2, 1)}, {})
    assert (bar.glass("Flo", LAPTOP).reached, bar.glass("Cy").reached) == ("night", "term")
    assert bar.glass("Cy", LAPTOP) is None
    bar.play_hand("Ana", "Ben", "Cy")
    assert (bar.glass("Flo", LAPTOP).reached, bar.glass("Cy").reached) == ("night", None)


def test_a_penalty_stays_in_view_until_the_following_hand_ends(bar):
    give(bar, "Cy", 3)
    bar.seat(rank_penalty="last")
    bar.play_hand("Ana", "Ben", "Flo")
    give(bar, "Cy", 1)
    assert owed(bar, "Cy") == [(3, "From Ana"), (1, "For finishing low"), (1, "From Ana")]
    hands = [english(line.when) for line in bar.glass("Cy").owed]
    assert hands == ["Hand 2", "Hand 2", "Hand 3"]
    bar.play_hand("Ana", "Ben", "Cy")
    assert owed(bar, "Cy") == [(1, "From Ana")]


def test_a_decline_lowers_no_count_and_no_reply_gives_it_away(bar):
    bar.seat(decrees="any_time")
    bar.send("call_out", decree=bar.decree("Ana", card="no_names"), player="Cy")
    bar.send("decline", by="Cy", penalty=0)
    assert (bar.penalties(), told(bar, "Cy")) == ({"Cy": 1}, {"Cy": ("soft", 0, 0)})
    assert bar.send("decline", by="Cy", penalty=0) is None
    with refused("has_a_phone"):
        bar.send("decline", by="Ben", penalty=0)
    waiver = bar.send("waive", by="Ana", penalty=0)
    assert bar.penalties() == {}
    bar.undo(waiver)
    assert (bar.penalties(), bar.had("Cy")) == ({"Cy": 1}, (0, 0))


def test_undoing_a_hand_does_not_show_who_declined_its_penalty(bar):
    bar.seat(rank_penalty="last")
    end = bar.play_hand("Ana", "Ben", "Flo")
    news = bar.last_news()
    bar.send("decline", by="Cy", penalty=0)
    bar.undo(end)
    assert bar.penalties() == {}
    again = bar.go_out("Flo")
    assert (bar.penalties(), bar.last_news(), bar.had("Cy")) == ({"Cy": 1}, news, (0, 0))
    bar.undo(again)
    assert bar.penalties() == {}


def test_a_stranger_on_a_phoneless_seat_can_neither_see_nor_lift_its_limit(bar):
    give(bar, "Flo", 1)
    bar.send("claim", by=STRANGER, player="Flo")
    assert bar.glass("Flo", STRANGER) == Glass(unasked=True)
    assert (told(bar, STRANGER), sips_listed(bar, STRANGER)) == ({"Flo": ("none", 0, 0)}, [None])
    bar.send("set_drink", by=STRANGER, drink="soft", limit=None)
    give(bar, "Flo", 3)
    assert told(bar, STRANGER) == {"Flo": ("soft", 1, 2)}
    assert (bar.glass("Flo", STRANGER).limit, bar.glass("Flo", STRANGER).reached) == (None, None)
    bar.send("release_seat", by=STRANGER)
    assert (bar.glass("Flo", LAPTOP).limit, told(bar, LAPTOP)) == (2, {"Flo": ("none", 1, 0)})


@pytest.mark.parametrize("take", ["bar", "claim"])
def test_a_host_who_added_a_name_never_sees_what_its_phone_then_drank(bar, take):
    bar.send("claim", by="Flo", player="Flo")
    bar.send("set_drink", by="Flo", drink="alcohol", of_age=True, limit=1)
    give(bar, "Flo", 2)
    bar.send(take, player="Flo")
    if take == "claim":
        bar.send("approve_claim", claim=bar.view.claims[0].id)
        bar.send("release_seat")
    assert (bar.glass("Flo", LAPTOP).limit, told(bar, LAPTOP)) == (2, {"Flo": ("none", 0, 0)})
    bar.send("lift_bars")
    bar.send("claim", by="Flo", player="Flo")
    assert (bar.glass("Flo").limit, told(bar, "Flo")) == (1, {"Flo": ("none", 1, 1)})


@pytest.mark.parametrize("taker", [STRANGER, LAPTOP])
def test_driving_that_a_host_answered_lasts_whoever_takes_the_seat(bar, taker):
    bar.send("set_drink", as_="Flo", drink="none", driving=True)
    bar.send("claim", by=taker, player="Flo")
    assert bar.glass("Flo", taker).driving == (taker == LAPTOP)
    for _ in range(2):
        with refused("driving", "takes marks tonight"):
            bar.send("set_drink", by=taker, drink="soft", driving=False)
        bar.send("set_drink", by=taker, drink="none", driving=True, limit=5)
    bar.send("release_seat", by=taker)
    assert bar.glass("Flo", LAPTOP).driving
    with refused("driving"):
        bar.send("set_drink", as_="Flo", drink="soft", driving=False)


def open_the_seats(bar):
    bar.send("open_seats")
    bar.send("claim", by=STRANGER, player="Cy")
    return STRANGER


def wait_for_the_seats_to_open(bar):
    bar.send("claim", by=STRANGER, player="Cy")
    bar.send("open_seats")
    return STRANGER


def approve_ones_own_claim(bar):
    bar.send("claim", player="Cy")
    bar.send("approve_claim", claim=bar.view.claims[0].id)
    return LAPTOP


def approve_it_and_release_the_seat(bar):
    approve_ones_own_claim(bar)
    bar.send("release_seat")
    return LAPTOP


def bar_the_phone(bar):
    bar.send("bar", player="Cy")
    bar.send("lift_bars")
    return LAPTOP


@pytest.mark.parametrize(
    "take",
    [
        open_the_seats,
        wait_for_the_seats_to_open,
        approve_ones_own_claim,
        approve_it_and_release_the_seat,
        bar_the_phone,
    ],
)
def test_no_way_of_taking_a_seat_unasked_shows_what_came_before(bar, take):
    give(bar, "Cy", 2)
    taker = take(bar)
    assert bar.glass("Cy", taker) == Glass(unasked=True)
    assert (told(bar, taker)["Cy"], sips_listed(bar, taker)) == (("none", 0, 0), [None])
    bar.send("claim", by="Cy", player="Cy")
    if bar.view.claims:
        bar.send("approve_claim", by="Ben", claim=bar.view.claims[0].id)
    assert (bar.glass("Cy").limit, told(bar, "Cy")["Cy"][1:]) == (9, (2, 0))


def test_a_new_phone_that_someone_approves_sees_the_players_own_sips(bar):
    give(bar, "Cy", 2)
    bar.send("claim", by="Cy's new phone", player="Cy")
    bar.send("approve_claim", by="Ben", claim=bar.view.claims[0].id)
    assert (told(bar, "Cy's new phone"), told(bar, "Cy")) == ({"Cy": ("soft", 2, 0)}, {})


def test_a_file_is_the_same_whoever_drank_or_declined(bar):
    give(bar, "Cy", 2)
    plain = bar.export()
    bar.send("decline", by="Cy", penalty=0)
    bar.send("set_drink", by="Cy", drink="none", driving=True)
    assert bar.export() == plain
    bar.decree("Ana", text="No yawning")
    assert b'"id":"rule1"' in bar.export()
    assert b'"sips":0,"marks":2' in plain


def test_a_file_without_its_private_entries_can_be_played_on(bar):
    bar.seat(decrees="any_time")
    first = bar.decree("Ana", text="No yawning")
    bar.undo(give(bar, "Cy", 2))
    bar.party = bar.imported()
    assert (bar.penalties(), bar.last_news()) == ({}, "The party was opened from a file.")
    bar.send("claim", by="Ana", player="Ana")
    later = [bar.decree("Ana", text=f"Hop {times} times") for times in range(2, 6)]
    assert len({first, *later}) == len(bar.view.decrees) == 5
