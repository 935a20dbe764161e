"""A table screen shows the sips of the players whom it answers for, and of nobody else."""

import pytest
from playwright.sync_api import expect

from tests.support.names import CROWD
from tests.support.server import wait_for
from tests.support.table_screen import SMALL_TV, TABLET

RULES = {"drinks": True, "giving": "president", "social": "call", "match_hands": 0}
MISPLACED_TAGS = """(tags) => tags.filter((tag) => {
  const [inner, outer] = [tag, tag.closest("li")].map((each) => each.getBoundingClientRect());
  return inner.left < outer.left - 1 || inner.right > outer.right + 1
    || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
}).map((tag) => tag.textContent)"""


def tags(screen):
    return screen.page.locator(".sips-tag")


def give(host, name, count):
    host.send("give", player=host.id(name), count=count, **{"as": host.id("Pat")})


@pytest.fixture
def night(site, host, tablet):
    """Pat is President, and drinks. So does Flo, up to 4 sips. Cy drives. Nobody has a phone."""
    host.start_party(settings=RULES)
    host.add_players("Pat", "Flo", "Cy")
    for name, glass in {"Pat": {}, "Flo": {"limit": 4}, "Cy": {"driving": True}}.items():
        host.send("set_drink", drink="soft", **glass, **{"as": host.id(name)})
    host.record_hand("Pat", "Flo", "Cy")
    host.send("start_hand")
    return tablet.open(site, host, as_host=True)


@pytest.mark.tap_guards
def test_sips_stay_on_a_seat_until_they_are_done_or_declined(host, night):
    give(host, "Flo", 3)
    night.tap("Social!")
    expect(tags(night)).to_have_text(["Pat 1 sip", "Flo 4 sips Limit"])
    night.rest()
    night.look("seat-sips")
    for private in ("driving", "1 mark"):
        night.does_not_see(private)

    night.tap("Flo 4 sips")
    night.sees("Flo has reached their limit.", "From Pat (3 sips)")
    night.look("seat-sips-sheet")
    night.answer("Pat", "Done")
    expect(tags(night)).to_have_text(["Flo 4 sips Limit"])
    night.top.get_by_role("listitem").filter(has_text="Social!").get_by_role("button").dblclick()
    expect(tags(night)).to_have_text(["Flo 3 sips"])
    wait_for(lambda: host.had() == {"Pat": (1, 0), "Flo": (3, 0), "Cy": (0, 1)})

    night.page.reload()
    give(host, "Flo", 2)
    night.tap("Flo 4 sips")
    night.answer("Flo", "Done")
    expect(night.page.get_by_role("dialog")).to_have_count(0)
    expect(tags(night)).to_have_text(["Flo Limit"])
    assert host.view()["out"] == []


def test_sips_follow_their_players_onto_the_ladder(host, night):
    host.send("social")
    expect(tags(night)).to_have_count(2)
    night.tap_seat("Flo")
    night.tap_seat("Pat")
    expect(night.page.locator(".board .sips-tag")).to_have_text(["Flo 1 sip", "Pat 1 sip"])
    night.tap("Pat 1 sip")
    night.tap("All done")
    expect(tags(night)).to_have_count(0)


def test_the_last_sips_of_a_match_wait_beside_the_podium(host, night):
    give(host, "Flo", 2)
    host.record_hand("Pat", "Flo", "Cy")
    host.send("end_match")
    night.page.reload()
    night.sees("Sips owed")
    night.look("sips-podium")
    night.tap("Sips owed")
    night.sees("Flo · 2 sips")
    night.answer("Flo", "Done")
    night.does_not_see("Sips owed")


def test_a_screen_shows_nothing_of_those_whom_it_does_not_answer_for(
    site, host, night, tv, new_phone
):
    ben = new_phone().join(f"{site}/p/{host.code}", "Ben")
    ben.tap("Soft")
    ben.tap("I have cards")
    wait_for(lambda: host.id("Ben") in host.view()["seating"])
    tv.open(site, host)
    host.send("social")
    ben.sees("1 sip")
    expect(tags(night)).to_have_text(["Pat 1 sip", "Flo 1 sip"])
    tv.sees("Social")
    expect(tags(tv)).to_have_count(0)
    tv.does_not_see("sip")


def test_a_latecomer_is_asked_from_their_seat(host, night):
    host.add_players("Gus")
    host.send("sit_in", player=host.id("Gus"), now=True)
    night.tap("Gus Sips?")
    expect(night.top.get_by_role("group")).to_have_count(1)
    night.answer("Gus", "Soft")
    night.tap("Save")
    expect(tags(night)).to_have_count(0)
    night.tap("Social!")
    expect(tags(night)).to_have_text(["Pat 1 sip", "Flo 1 sip", "Gus 1 sip"])


@pytest.mark.parametrize("count", [9, 20])
def test_every_tag_fits_its_seat_and_its_row(site, host, tablet, count):
    names = CROWD[:count]
    host.start_party(settings=RULES)
    host.add_players(*names)
    for index, name in enumerate(names):
        host.send("set_drink", drink="soft", limit=2 + index % 2, **{"as": host.id(name)})
    host.record_hand(*names)
    host.send("start_hand")
    host.send("decree", card="double_socials", **{"as": host.id(names[0])})
    host.send("social")

    def fits(scene):
        tablet.open(site, host, as_host=True)
        expect(tags(tablet)).to_have_count(count)
        for shape, device in (("upright", TABLET), ("wide", SMALL_TV)):
            tablet.resize(device)
            assert not tablet.layout_faults()
            tablet.look(f"sips-{count}-{scene}-{shape}", audit=shape == "upright")
            assert not tags(tablet).evaluate_all(MISPLACED_TAGS)

    host.send("go_out", player=host.id(names[0]))
    fits("seats")
    host.record_hand(*names)
    fits("ladder")
