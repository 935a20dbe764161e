"""Power neither outlives nor ignores the rules that give it."""

import pytest

from companion.party.state.powers import Powers
from companion.views.decree_deck import deck_for
from tests.support.english import english
from tests.support.table import refused

FIXED = ["Ben", "Ana", "Cy", "Di"]


@pytest.fixture
def ranked(four):
    four.play_hand("Ana", "Ben", "Cy")
    return four


@pytest.fixture
def dealing(ranked):
    """Ana has a lasting rule and a Henchman, and Di is dealing with the power."""
    ranked.seat(decrees="any_time", giving="president")
    ranked.decree("Ana", text="No yawning")
    ranked.decree("Ana", card="henchman", player="Ben")
    ranked.seat(dealer_powers=True, deal_seconds=600)
    return ranked


def impeach(table):
    for voter in ("Ben", "Cy"):
        table.send("impeach", by=voter, player=voter)


@pytest.mark.parametrize(
    "upset",
    [impeach, lambda t: t.send("swap_ranks", player="Ana"), lambda t: t.send("reverse_ranks")],
    ids=["impeachment", "swap", "reversal"],
)
@pytest.mark.parametrize(
    "fix", [{"type": "correct_hand", "order": FIXED}, {"type": "foul", "player": "Ana"}]
)
def test_after_an_upset_a_fix_changes_the_points_alone_and_says_so(ranked, upset, fix):
    ranked.seat(impeachment=True, touching_cards="swap", redeal_revolution=True)
    upset(ranked)
    ranks = ranked.ranks()
    ranked.send(hand=1, **fix)
    assert (ranked.ranks(), ranked.points()["Ben"]) == (ranks, 3)
    assert "Only the points change" in ranked.last_news()


def test_undoing_the_upset_lets_the_ranks_follow_the_fix_and_its_undoing(ranked):
    ranked.seat(touching_cards="swap")
    swap = ranked.send("swap_ranks", player="Cy")
    fix = ranked.send("correct_hand", hand=1, order=FIXED)
    ranked.undo(swap)
    assert ranked.ranks() == FIXED
    ranked.undo(fix)
    assert ranked.ranks() == ["Ana", "Ben", "Cy", "Di"]


def test_the_real_winner_gets_the_terms_decree_once(ranked):
    ranked.decree("Ana", text="No yawning")
    ranked.send("correct_hand", hand=1, order=["Ana", "Cy", "Ben", "Di"])
    with refused("right_used"):
        ranked.decree("Ana", text="No sighing")
    ranked.send("correct_hand", hand=1, order=FIXED)
    ranked.decree("Ben", text="No humming")
    ranked.send("correct_hand", hand=1, order=["Ana", "Ben", "Cy", "Di"])
    with refused("right_used"):
        ranked.decree("Ana", text="No sighing")
    assert [english(each.text) for each in ranked.view.decrees] == ["No yawning", "No humming"]


def test_a_dealer_ends_only_dealers_decrees(dealing):
    lasting = dealing.view.decrees[0].id
    with refused("not_your_power", "only a dealer’s decree"):
        dealing.send("repeal", by="Di", decree=lasting)
    with refused("not_your_power", "only a dealer’s decree"):
        dealing.decree("Di", text="Hush", replaces=lasting)
    own = dealing.decree("Di", text="Hush")
    assert own not in dealing.view.screen.power.holders.protected
    assert lasting in dealing.view.screen.power.holders.protected
    assert dealing.send("repeal", by="Di", decree=own)


def test_a_dealer_with_no_room_is_offered_no_decree(dealing):
    dealing.seat(max_decrees=2)
    assert dealing.view.screen.power.holders.right is None


def test_a_henchmans_powers_come_and_go_with_the_presidents(dealing):
    dealing.decree("Di", card="henchman", player="Cy")
    with refused("not_your_power"):
        dealing.send("give", by="Ben", player="Cy", count=1)
    dealing.send("give", by="Cy", player="Ben", count=1)
    dealing.send("give", by="Ben", player="Cy", count=1, after_ms=600_000)
    with refused("not_your_power"):
        dealing.send("give", by="Cy", player="Ben", count=1)


def test_the_briefing_names_whoever_rules_on_each_side_of_the_deadline(dealing):
    lines = {english(line.text): line.when for line in dealing.view.screen.briefing if line.when}
    assert lines == {
        "Di holds the power while dealing.": "in_time",
        "Di may make a rule.": "in_time",
        "Ana may make a rule.": "overdue",
    }
    assert not [each for each in dealing.todo("Ana") if "powers" in each]


def test_a_social_and_a_pass_are_on_offer_without_start(ranked):
    ranked.seat(dealer_powers=True, social="call", pass_penalty=True, skip_penalty=True)
    assert {"social", "pass", "skip"} <= {*ranked.view.screen.can}


@pytest.mark.parametrize(
    "second", [{"by": "Cy"}, {"by": "Ben", "president": "Di", "at": 1e15}], ids=["API", "page"]
)
def test_two_taps_on_a_reversal_are_one(ranked, second):
    ranked.seat(redeal_revolution=True)
    ranked.send("reverse_ranks", by="Ben")
    assert ranked.send("reverse_ranks", after_ms=1_500, **second) is None
    assert ranked.send("reverse_ranks", after_ms=20_000, **second)


def test_a_call_after_a_waived_one_counts_but_not_one_shouted_with_it(ranked):
    call = {"decree": ranked.decree("Ana", text="No yawning"), "player": "Di"}
    ranked.send("call_out", by="Ben", **call)
    shouted = ranked.now
    ranked.send("waive", by="Ana", penalty=0, after_ms=2_000)
    assert ranked.send("call_out", by="Cy", at=shouted, after_ms=1_000, **call) is None
    assert ranked.send("call_out", by="Cy", after_ms=1_000, **call)
    assert ranked.penalties() == {"Di": 1}


def test_a_switch_replaces_an_earlier_one_of_the_same_rule(ranked):
    ranked.seat(decrees="any_time", max_decrees=1)
    first = ranked.decree("Ana", switch={"equal": "skips"})
    second = ranked.decree("Ana", switch={"equal": "burns"})
    assert [each.id for each in ranked.view.decrees] == [second]
    ranked.undo()
    assert ([each.id for each in ranked.view.decrees], ranked.view.settings.equal) == (
        [first],
        "skips",
    )


def test_a_switch_that_the_hosts_rules_override_is_not_listed(ranked):
    ranked.decree("Ana", switch={"eight_cut": True})
    ranked.seat(clear_card="8")
    assert not ranked.view.decrees
    ranked.seat(clear_card="none")
    assert ranked.view.decrees


@pytest.mark.parametrize(
    "switch",
    [
        {"spade_three": True},
        {"joker": "wild"},
        {"revolution_on": "three_threes"},
        {"skip_clears_at_two": True},
        {"tens_end_effects": True},
    ],
    ids=lambda switch: next(iter(switch)),
)
def test_a_switch_that_could_never_apply_is_neither_offered_nor_taken(ranked, switch):
    assert switch not in [card.switch for card in deck_for(Powers(ranked.game, ranked.now))]
    with refused("not_binding", "could never apply"):
        ranked.decree("Ana", switch=switch)


def test_a_switch_that_would_end_with_the_match_before_it_began_is_refused(ranked):
    ranked.seat(decree_life="match", match_hands=2)
    ranked.send("start_hand")
    with refused("not_binding", "would end before"):
        ranked.decree("Ana", switch={"eight_cut": True})


def test_undoing_a_decree_takes_its_breaches_with_it(ranked):
    made = ranked.send("decree", by="Ana", text="No yawning")
    decree = ranked.view.decrees[0].id
    for name in ("Ben", "Cy"):
        ranked.send("call_out", by="Di", decree=decree, player=name)
    waiver = ranked.send("waive", by="Ana", penalty=0)
    ranked.undo(made, by="Ana")
    with refused("overtaken"):
        ranked.undo(waiver)
    assert ranked.penalties() == {}


def test_a_double_social_is_announced_as_two(ranked):
    ranked.seat(social="call")
    ranked.decree("Ana", card="double_socials")
    ranked.send("social")
    assert ranked.last_news() == "Social! 2 penalties for all."
    assert english(ranked.view.screen.power.moment.story) == "2 penalties for all."


def test_a_pass_starts_a_skipped_hand_and_one_undo_takes_both_back(ranked):
    ranked.seat(dealer_powers=True, pass_penalty=True)
    ranked.play_hand("Ana", "Ben", "Cy")
    ranked.send("penalise", player="Ben", reason="pass", at=ranked.now + 5_000)
    assert ranked.view.phase == "dealing"
    ranked.send("penalise", player="Cy", reason="pass", at=ranked.now)
    assert ranked.view.phase == "playing"
    ranked.undo()
    assert (ranked.view.phase, ranked.penalties()) == ("dealing", {"Ben": 1})


def test_a_dealers_henchman_reaches_the_president_as_the_dealer_does(dealing):
    dealing.decree("Di", card="henchman", player="Cy")
    assert dealing.send("give", by="Cy", player="Ana", count=1)
