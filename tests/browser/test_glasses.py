"""Asking what is in each glass, and what a host who plays does for the players with no phone."""

import pytest
from playwright.sync_api import expect

from tests.support.names import CROWD
from tests.support.server import wait_for

NINE = CROWD[:9]
SMALLEST = {"width": 320, "height": 568}
COVERED = """(all) => all.filter((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return !each.closest("button").contains(onTop);
}).map((each) => each.textContent)"""


def covered(phone, selector):
    """List the words that are off the screen, or under something else."""
    phone.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    return phone.page.locator(selector).evaluate_all(COVERED)


def glasses(host):
    """Each answer that the host has given, as the drink and whether the player drives."""
    state = host.state()
    names = {each["id"]: each["name"] for each in state["view"]["players"]}
    known = {id: state["you"].get("glasses", {}).get(id, {}) for id in names}
    return {
        names[id]: (glass.get("drink", "none"), glass.get("driving", False))
        for id, glass in known.items()
        if not glass.get("unasked")
    }


@pytest.mark.tap_guards
def test_a_tablet_asks_the_whole_table_in_one_sheet(site, host, tablet):
    host.start_party(preset="drinking")
    answers = {"Ana": "Alcohol", "Ben": "Alcohol", "Cy": "Driving", "Di": "Soft"}
    host.add_players(*answers, "Eve")
    tablet.open(site, host, as_host=True).sees("Sips or marks?")
    tablet.look("glasses-tablet-lobby")
    tablet.tap("Sips or marks?")
    for name, answer in (answers | {"Di": "Driving"}).items():
        tablet.answer(name, answer)
    tablet.look("glasses-tablet")
    tablet.top.get_by_role("button", name="Save").dblclick()
    tablet.sees("Ana and Ben have told me", "Driving is final for Cy and Di.")
    tablet.does_not_see("Not drinking")
    tablet.look("glasses-tablet-confirm")
    assert glasses(host) == {}
    tablet.tap("Change the answers")
    tablet.answer("Di", "Soft")
    tablet.tap("Save")
    tablet.tap("Confirm")
    tablet.does_not_see("Sips or marks")
    wait_for(lambda: len(glasses(host)) == 5)
    assert glasses(host) == {
        "Ana": ("alcohol", False),
        "Ben": ("alcohol", False),
        "Cy": ("none", True),
        "Di": ("soft", False),
        "Eve": ("none", False),
    }


@pytest.mark.parametrize("stage", ["lobby", "hand"])
def test_no_question_hides_any_of_nine_names(host, seated, stage):
    phone = seated(*NINE, preset="drinking")
    phone.page.set_viewport_size(SMALLEST)
    if stage == "hand":
        host.record_hand(NINE[1], NINE[0], *NINE[2:])
        host.send("start_hand")
        phone.sees("Hand 2 started.", "For finishing low")
        phone.page.reload()
    expect(phone.page.locator(".tile")).to_have_count(9)
    phone.look(f"glass-own-{stage}")
    assert not covered(phone, ".tile .name, .answers .chip")
    phone.tap("Soft")
    if stage == "hand":
        phone.tap("Done")
    phone.sees("Sips or marks?")
    phone.look(f"glass-others-{stage}")
    assert not covered(phone, ".tile .name, .ask-the-table")
    phone.tap("Sips or marks?")
    expect(phone.top.get_by_role("group")).to_have_count(8)
    phone.answer(NINE[1], "Soft")
    phone.look("glasses-phone")
    phone.tap("Save")
    phone.does_not_see("Sips or marks")
    host.add_players("Latecomer")
    phone.tap("Sips or marks for Latecomer?")
    expect(phone.top.get_by_role("group")).to_have_count(1)


@pytest.mark.parametrize(
    ("answer", "terms", "had"),
    [
        ("Alcohol", "I am of legal drinking age", (1, 0)),
        ("I’m driving", "only this phone can change that", (0, 1)),
    ],
)
def test_an_answer_is_confirmed_without_the_other_choices(host, seated, answer, terms, had):
    phone = seated("Ana", "Ben", preset="drinking")
    phone.page.set_viewport_size(SMALLEST)
    phone.tap(answer)
    phone.sees(terms)
    expect(phone.top.get_by_role("button", name="Soft")).to_have_count(0)
    phone.look(f"glass-confirm-{answer.split()[-1].lower()}")
    phone.tap("Confirm")
    phone.does_not_see("What’s in your glass?")
    host.send("social")
    assert phone.had()["Ana"] == had


def test_a_host_who_plays_logs_a_pass_and_a_skip_for_those_with_no_phone(
    site, host, seated, new_phone
):
    ana = seated("Ana", "Flo", "Gus", settings={"pass_penalty": True, "skip_penalty": True})
    ben = new_phone().join(f"{site}/p/{host.code}", "Ben")
    host.send("start_hand")
    ana.tap("Call")
    passers = ana.page.get_by_role("group", name="Who passed?").get_by_role("button")
    expect(passers).to_have_text(["Flo", "Gus"])
    ana.look("call-for-no-phone")
    ana.answer("Who passed?", "Flo")
    ana.sees("Flo: 1 mark", "For passing")
    ana.call_on("Who was skipped?", "Gus")
    ana.sees("For being skipped")
    assert ana.had() == {"Ana": (0, 0), "Flo": (0, 1), "Gus": (0, 1)}
    ben.tap("Call")
    ben.sees("I passed")
    ben.does_not_see("Who passed?")


@pytest.mark.parametrize("count", [9, 20])
def test_a_hosts_phone_names_who_sips_in_a_waterfall(host, seated, count):
    names = CROWD[:count]
    phone = seated(*names, settings={"drinks": True})
    phone.page.set_viewport_size(SMALLEST)
    phone.tap("Soft")
    for name in names[1:]:
        drink = "soft" if name in names[1:4] else "none"
        host.send("set_drink", drink=drink, **{"as": host.id(name)})
    host.record_hand(*names[1:], names[0])
    ruler = {"as": host.id(names[1])}
    (waterfall,) = host.send("decree", card="waterfall", **ruler)["view"]["decrees"]
    host.send("call_round", decree=waterfall["id"], **ruler)
    phone.sees(f"{', '.join(names[1:4])}: 1 sip")
    phone.look(f"waterfall-host-{count}", audit=False)
    expect(phone.page.locator(".running-tab .others").first).to_be_in_viewport(ratio=0.99)
    assert not covered(phone, ".round-own button, .running-tab button, .dock-buttons button")
    assert not covered(phone, ".top button")
