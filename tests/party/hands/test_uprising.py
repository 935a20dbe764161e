"""Last place goes out first, and the hand ends at once in the reverse of the ranks."""

import pytest

from companion.common.refusals import Refusal
from companion.views.show import show_of
from tests.support.english import english
from tests.support.table import refused

RANKS = ["Ana", "Ben", "Cy", "Di", "Ed"]


@pytest.fixture
def ranked(table):
    table.seat(*RANKS, uprising=True, rank_penalty="last", seating="by_rank")
    table.play_hand(*RANKS[:-1])
    return table


def test_it_ends_the_hand_and_is_told_and_staged(ranked):
    ranked.go_out("Ed")
    assert ranked.ranks() == RANKS[::-1]
    assert set(ranked.points().values()) == {4}
    assert ranked.last_news().startswith(
        "Ed is out, 1st. An uprising! The hand is over, and the ranks are reversed. Ed won hand 2."
    )
    coronation, hat = show_of(ranked.party, ranked.now).moments
    assert "uprising" in english(coronation.story)
    assert hat.players == (ranked.id("Ana"),)
    assert ranked.imported().game.past == ranked.game.past


def test_an_undo_puts_everyone_back_in_the_hand(ranked):
    ranked.send("start_hand")
    before = ranked.game
    ranked.undo(ranked.go_out("Ed"))
    assert (ranked.ranks(), ranked.seating(), ranked.out()) == (RANKS, RANKS, [])
    assert (ranked.game.match, ranked.game.hand.uprising) == (before.match, False)
    assert ranked.penalties() == {"Ed": 1}


def test_it_takes_won_ranks_and_the_very_first_out(table):
    table.seat(*RANKS, uprising=True, first_ranks="draw")
    table.send("set_ranks", order=RANKS)
    table.play_hand("Ed", "Ana", "Ben", "Cy")
    table.go_out("Ana", "Di")
    assert table.out() == ["Ana", "Di"]


def test_a_foul_by_last_place_is_no_uprising(ranked):
    ranked.send("foul", player="Ed")
    assert ranked.view.phase == "playing"


def test_whoever_has_fouled_or_left_stays_at_the_bottom(ranked):
    ranked.send("foul", player="Di")
    ranked.send("sit_out", player="Cy")
    ranked.go_out("Ed")
    assert ranked.names(ranked.game.past[-1].result.order) == ["Ed", "Ben", "Ana", "Di", "Cy"]


def test_it_goes_with_a_fall_from_the_top(ranked):
    ranked.send("set_rules", settings={"fallen_president": True})
    ranked.go_out("Ed")
    assert ranked.ranks() == RANKS[::-1]


def test_nobody_inherits_it_from_a_last_place_who_leaves(ranked):
    ranked.send("start_hand")
    ranked.send("sit_out", player="Ed")
    ranked.go_out("Di")
    assert ranked.out() == ["Di"]


@pytest.mark.parametrize(
    "fix",
    [
        ("correct_hand", {"order": ["Ed", "Ben"]}),
        ("foul", {"player": "Ben"}),
    ],
    ids=lambda fix: fix[0],
)
def test_a_fix_that_makes_last_place_the_first_out_brings_it(ranked, fix):
    ranked.go_out("Ben", "Ed")
    ranked.send(fix[0], **fix[1])
    assert ranked.ranks()[:3] == ["Ed", "Di", "Cy"]
    ranked.undo()
    assert (ranked.ranks(), ranked.out()) == (RANKS, ["Ben", "Ed"])


def test_switching_the_rule_on_does_not_end_a_hand_that_has_gone_on(ranked):
    ranked.send("set_rules", settings={"uprising": False})
    ranked.go_out("Ed")
    ranked.send("set_rules", settings={"uprising": True})
    ranked.go_out("Ben")
    assert ranked.out() == ["Ed", "Ben"]


def test_if_the_finish_was_a_foul_the_hand_goes_on(ranked):
    ranked.go_out("Ed")
    foul = ranked.send("foul", hand=2, player="Ed")
    assert ranked.last_news() == "Ed fouled. So there was no uprising."
    assert (ranked.view.hand, ranked.view.phase, ranked.ranks()) == (2, "playing", RANKS)
    assert ranked.view.screen.seats[ranked.id("Ed")].exit_entry == foul
    assert ranked.penalties() == {"Ed": 1}
    ranked.undo()
    assert (ranked.view.hand, ranked.ranks()) == (3, RANKS[::-1])
    assert ranked.penalties() == {"Ed": 1, "Ana": 1}
    assert ranked.imported().game.past == ranked.game.past


def test_a_tap_that_waited_and_came_first_is_offered_the_hand_back(ranked):
    ranked.send("start_hand")
    tapped = ranked.now + 1
    ranked.go_out("Ed")
    risen = ranked.ranks()
    assert ranked.send("go_out", hand=2, player="Cy", at=ranked.now + 1)
    assert ranked.ranks() == risen
    with pytest.raises(Refusal) as offer:
        ranked.send("go_out", hand=2, player="Ben", at=tapped)
    ranked.send(**offer.value.details["fix"])
    assert (ranked.out(), ranked.ranks()) == (["Ben", "Ed", "Cy"], RANKS)
    assert ranked.last_news().startswith("Ben is out, 1st, ahead of Ed")


def test_a_file_cannot_claim_one_that_the_rules_do_not_allow(ranked):
    ranked.go_out("Ed")
    with refused("inconsistent_file", "uprising"):
        ranked.imported(ranked.export().replace(b'"uprising":true', b'"uprising":false'))


def result_of(table):
    return table.names(table.game.past[-1].result.order)


def fix_offered(table, player, at):
    with pytest.raises(Refusal) as offer:
        table.send("go_out", hand=2, player=player, at=at)
    return offer.value.details["fix"]


@pytest.mark.parametrize("by_a_foul", [True, False])
def test_one_that_ended_the_match_can_be_overturned(ranked, by_a_foul):
    ranked.send("set_rules", settings={"match_hands": 2})
    ranked.send("start_hand")
    tapped = ranked.now + 1
    ranked.go_out("Ed")
    assert ranked.game.over
    if by_a_foul:
        ranked.send("foul", hand=2, player="Ed")
    else:
        ranked.send(**fix_offered(ranked, "Ben", tapped))
    assert (ranked.view.hand, ranked.view.phase, ranked.ranks()) == (2, "playing", RANKS)
    ranked.undo()
    assert (ranked.game.over, result_of(ranked)) == (True, RANKS[::-1])
    assert ranked.imported().game.past == ranked.game.past


@pytest.mark.parametrize(
    "between",
    [
        lambda table: table.send("penalise", player="Di", reason="pass"),
        lambda table: table.undo(table.send("foul", hand=2, player="Ben")),
        lambda table: table.send("finish_deal"),
        lambda table: table.seat("Flo"),
    ],
    ids=["a penalty", "a wrong foul", "the deal", "an arrival"],
)
def test_the_foul_can_be_called_until_the_next_hand_starts(ranked, between):
    ranked.send("set_rules", settings={"pass_penalty": True})
    ranked.go_out("Ed")
    between(ranked)
    ranked.send("foul", hand=2, player="Ed")
    assert (ranked.view.hand, ranked.view.phase) == (2, "playing")
    assert ranked.names(ranked.game.hand.holding) == RANKS[:-1]
    assert ranked.imported().game.hand == ranked.game.hand


def test_a_foul_called_in_between_is_kept_when_the_hand_goes_on(ranked):
    ranked.go_out("Ed")
    ranked.send("foul", hand=2, player="Ben")
    ranked.send("foul", hand=2, player="Ed")
    assert ranked.names(ranked.game.hand.exits.fouled) == ["Ben", "Ed"]
    ranked.undo()
    assert result_of(ranked) == ["Ed", "Di", "Cy", "Ana", "Ben"]
    assert ranked.imported().game.past == ranked.game.past


def test_the_risers_decree_must_be_undone_before_the_foul(ranked):
    ranked.send("set_rules", settings={"decrees": "any_time"})
    ranked.go_out("Ed")
    decree = ranked.send("decree", by="Ed", text="Wink")
    with refused("too_late"):
        ranked.send("foul", hand=2, player="Ed")
    ranked.undo(decree)
    ranked.send("foul", hand=2, player="Ed")
    assert (ranked.view.hand, ranked.ranks()) == (2, RANKS)


@pytest.mark.parametrize("next_has_started", [False, True])
def test_a_tap_that_waited_past_the_end_of_the_hand_brings_it(ranked, next_has_started):
    ranked.send("start_hand")
    tapped = ranked.now + 1
    ranked.go_out(*RANKS[:-1])
    if next_has_started:
        ranked.send("start_hand")
    ranked.send(**fix_offered(ranked, "Ed", tapped))
    assert (result_of(ranked), ranked.game.past[-1].uprising) == (RANKS[::-1], True)
    assert ranked.imported().game.past == ranked.game.past
    ranked.undo()
    assert (result_of(ranked), ranked.game.past[-1].uprising) == (RANKS, False)


@pytest.mark.parametrize("by_a_foul", [True, False])
def test_one_that_was_found_late_can_be_overturned_too(ranked, by_a_foul):
    ranked.send("start_hand")
    began = ranked.now
    ranked.go_out(*RANKS[:-1])
    ranked.send(**fix_offered(ranked, "Ed", began + 9_000))
    if by_a_foul:
        ranked.send("foul", hand=2, player="Ed")
    else:
        ranked.send(**fix_offered(ranked, "Ana", began + 1))
    assert result_of(ranked) == (RANKS if by_a_foul else ["Ana", "Ed", "Ben", "Cy", "Di"])
    ranked.undo()
    assert result_of(ranked) == RANKS[::-1]
    assert ranked.imported().game.past == ranked.game.past


def test_a_late_foul_that_leaves_last_place_first_brings_it(ranked):
    ranked.play_hand("Ben", "Ed", "Ana", "Cy")
    ranked.send("foul", hand=2, player="Ben")
    assert ranked.ranks() == ["Ed", "Di", "Cy", "Ana", "Ben"]
    assert ranked.game.past[-1].uprising
    ranked.send("foul", hand=2, player="Ed")
    assert ranked.ranks() == ["Ana", "Cy", "Di", "Ed", "Ben"]
    assert ranked.imported().game.past == ranked.game.past


def test_a_hand_that_is_fixed_to_an_ordinary_order_is_no_uprising(ranked):
    ranked.go_out("Ed")
    ranked.send("correct_hand", hand=2, order=RANKS)
    assert not ranked.game.past[-1].uprising
    ranked.undo()
    assert ranked.game.past[-1].uprising
