"""Hands that a player missed, and hands that the table remembers or fixes long after."""

import pytest

from companion.common.refusals import NotNow
from companion.views.reports.history import history_of
from tests.support.english import english
from tests.support.table import refused
from tests.support.whole_files import spreadsheet_of


def record(table, names, **fields):
    return table.send("record_hand", order=names.split(), **fields)


def winners_by_hand(table):
    return [table.game.name(hand.result.order[0]) for hand in table.game.past]


def test_going_home_after_one_bad_hand_does_not_win_the_match(four):
    four.seat("Ed", points=[0, -1, -2, -3, -3], match_hands=4)
    record(four, "Ana Ben Cy Di Ed")
    four.send("remove_player", player="Ed")
    record(four, "Di Cy Ben Ana")
    four.seat("Flo")
    assert four.points()["Flo"] == -6
    record(four, "Ben Ana Cy Di Flo")
    last = record(four, "Ben Flo Ana Cy Di")
    assert four.points() == {"Ana": -6, "Ben": -3, "Cy": -8, "Di": -9, "Ed": -12, "Flo": -10}
    assert four.names(four.view.winners) == ["Ben"]
    assert spreadsheet_of(four.game).decode().splitlines()[-4].endswith(",-1,-10,")
    assert four.imported().game.match == four.game.match
    four.undo(last)
    assert four.points()["Ed"] == -9


def test_a_hand_that_a_release_stored_keeps_its_points(four):
    four.seat(points=[0, -1, -2, -3])
    record(four, "Ana Ben Cy", any_players=True)
    stored = four.export().replace(b',"missed":-2', b"")
    assert four.points()["Di"] == -2
    assert four.imported(stored).game.match.tally_of(four.id("Di")).points == 0


@pytest.mark.parametrize("in_play", [False, True])
def test_a_hand_remembered_one_hand_later_gives_points_and_changes_no_ranks(four, in_play):
    four.seat(rank_penalty="last")
    record(four, "Ana Ben Cy Di")
    record(four, "Ben Ana Cy Di")
    if in_play:
        four.go_out("Cy")
    before, tapped = four.game, four.now + 1
    entered = record(four, "Di Cy Ben Ana", missed=True)
    assert four.last_news().startswith("Di won hand 2, which was entered late. Only the points")
    assert (winners_by_hand(four), four.view.hand) == (["Ana", "Di", "Ben"], 4)
    assert (four.ranks(), four.points()["Di"]) == (["Ben", "Ana", "Cy", "Di"], 3)
    assert record(four, "Di Cy Ben Ana", hand=3, missed=True, at=tapped) is None
    assert four.imported().game.past == four.replayed().game.past == four.game.past
    four.undo(entered)
    assert four.game == before


def test_the_last_hand_can_still_be_fixed_and_its_fix_undone_after_a_missed_one(four):
    record(four, "Ana Ben Cy Di")
    fix = four.send("correct_hand", hand=1, order=["Ben", "Ana", "Cy", "Di"])
    tapped = four.now + 1
    record(four, "Di Cy Ben Ana", missed=True)
    four.undo(fix)
    assert (winners_by_hand(four), four.ranks()[0]) == (["Di", "Ana"], "Ana")
    four.send("correct_hand", hand=2, order=["Cy", "Ana", "Ben", "Di"])
    four.send("foul", hand=2, player="Ben", at=tapped)
    assert (four.ranks()[0], four.names(four.game.hand.exits.fouled)) == ("Cy", ["Ben"])


def test_a_hand_that_makes_one_too_many_says_so(four):
    four.seat(match_hands=2)
    record(four, "Ana Ben Cy Di")
    four.go_out("Cy")
    record(four, "Di Cy Ben Ana", missed=True)
    assert "one more than was planned" in four.last_news()
    assert english(four.view.screen.heading) == "Hand 3 · the last"


def test_with_no_scored_hand_there_is_none_to_come_before(four):
    with refused("no_result"):
        record(four, "Ana Ben Cy Di", missed=True)


def test_a_host_fixes_a_hand_of_an_earlier_match_without_reopening_it(four):
    four.seat(match_hands=1)
    record(four, "Ana Ben Cy Di")
    four.send("new_match")
    four.go_out("Di")
    order = ["Cy", "Ben", "Ana", "Di"]
    with refused("hosts_only"):
        four.send("correct_hand", by="Ben", hand=1, order=order)
    fix = four.send("correct_hand", hand=1, order=order)
    assert four.last_news().startswith("Hand 1 of match 1 was fixed. That match goes to Cy.")
    first, _ = history_of(four.game)
    assert (four.names(first.winners), first.totals[0]) == (["Cy"], (four.id("Cy"), 3))
    assert (four.out(), four.ranks(), {*four.points().values()}) == (["Di"], [], {0})
    assert four.imported().game.past_matches == four.game.past_matches
    four.undo(fix)
    assert four.names(history_of(four.game)[0].winners) == ["Ana"]


def test_missing_a_hand_costs_the_worst_place_when_the_list_is_shorter_than_the_table(four):
    four.seat("Ed", "Flo", points=[0, -1, -2, -3], match_hands=6)
    record(four, "Ana Ben Cy Di Ed Flo")
    four.send("remove_player", player="Flo")
    names = ["Ana", "Ben", "Cy", "Di", "Ed"]
    for turn in range(5):
        record(four, " ".join(names[turn:] + names[:turn]))
    assert four.points()["Flo"] == -15
    assert "Flo" not in four.names(four.view.winners)


def test_the_fix_that_a_waiting_tap_is_offered_reaches_its_hand_after_a_missed_one(four):
    four.play_hand("Ana", "Ben", "Cy")
    four.go_out("Ana")
    tap = {"player": "Di", "hand": 2, "at": four.now - 20_000, "seen": four.party.version}
    four.go_out("Ben", "Cy")
    record(four, "Cy Ben Ana Di", missed=True)
    with pytest.raises(NotNow) as offer:
        four.send("go_out", by="Di", **tap)
    fix = dict(offer.value.details["fix"])
    four.send(fix.pop("type"), by="Di", **fix)
    assert (winners_by_hand(four), four.out()) == (["Ana", "Cy", "Di"], [])


def test_a_phone_that_has_not_seen_a_missed_hand_still_reaches_the_hands_that_it_shows(four):
    record(four, "Ana Ben Cy Di")
    record(four, "Ana Ben Cy Di")
    seen = four.party.version
    record(four, "Cy Ben Ana Di", missed=True)
    four.send("foul", player="Ana", hand=3, seen=seen)
    four.send("correct_hand", hand=2, seen=seen, order=["Ben", "Ana", "Cy", "Di"])
    assert winners_by_hand(four) == ["Ana", "Cy", "Ben"]
    assert four.names(four.game.hand.exits.fouled) == ["Ana"]


def test_a_missed_hand_that_completes_a_set_wipes_the_ranks(four):
    four.seat(set_hands=3, match_hands=9)
    record(four, "Ana Ben Cy Di")
    record(four, "Ana Ben Cy Di")
    entered = record(four, "Ben Ana Cy Di", missed=True)
    assert four.ranks() == []
    four.undo(entered)
    assert four.ranks() == ["Ana", "Ben", "Cy", "Di"]


def test_a_missed_hand_that_makes_a_finished_match_too_long_says_so(four):
    four.seat(match_hands=1)
    record(four, "Ana Ben Cy Di")
    record(four, "Ben Cy Di Ana", missed=True)
    assert "The match now has more hands than were planned." in four.last_news()
