"""The start page: its first games, the way back to a party, and the host link."""

import pytest
from playwright.sync_api import expect

from companion.rules.presets import PRESETS
from tests.support.owners import open_host_link
from tests.support.rule_forms import SIZES, game, games_shown, pick, set_clashing_rules


@pytest.mark.parametrize(("width", "height"), [*SIZES, (820, 1180), (1280, 720)])
def test_four_games_and_the_button_show_at_once(site, new_phone, width, height):
    phone = new_phone(viewport={"width": width, "height": height})
    phone.page.goto(site)
    expect(games_shown(phone)).to_have_text(["Classic", "Party", "Family", "Daifugō"])
    button = phone.page.get_by_role("button", name="Start a party")
    expect(button).to_be_in_viewport(ratio=1)
    last = phone.page.get_by_role("button", name="Just this screen").bounding_box()
    assert last["y"] + last["height"] <= button.bounding_box()["y"]
    assert phone.page.locator("main").bounding_box()["width"] >= 0.75 * width
    assert phone.page.get_by_role("heading", level=1).bounding_box()["height"] < 60, "it wrapped"
    phone.look(f"start-{width}")
    phone.tap("More games")
    expect(games_shown(phone).nth(4)).to_have_text("Long Island")
    phone.look(f"start-more-{width}", audit=False)


def test_near_twins_are_variants_of_one_game_on_the_page_and_in_the_editor(site, new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    phone.page.goto(site)
    phone.tap("More games")
    expect(games_shown(phone)).to_have_count(10)
    for preset in PRESETS.values():
        expect(game(phone, str(preset.name)).first).to_be_attached()
    variants = phone.page.get_by_role("group", name="Variants of Classic").locator("label")
    expect(variants).to_have_text(["Basic", "Four seats", "Israeli", "Big Two-style"])
    pick(phone, "Israeli")
    phone.sees("Aces are high")
    phone.look("start-variants")
    phone.tap("Fewer games")
    expect(games_shown(phone)).to_have_text(["Israeli", "Party", "Family", "Daifugō"])

    phone.tap("Add house rules")
    phone.look("editor-variant")
    phone.tap("More games")
    phone.look("editor-variants")
    pick(phone, "Drinking")
    expect(games_shown(phone)).to_have_text(["Drinking"])
    phone.tap("Done")
    expect(games_shown(phone)).to_have_text(["Classic", "Drinking", "Family", "Daifugō"])
    phone.tap("Start a party")
    phone.sees("Drinking rules")


def test_the_party_game_starts(site, new_phone):
    phone = new_phone()
    phone.page.goto(site)
    pick(phone, "Party")
    phone.tap("Start a party")
    phone.sees("Party rules")


def test_a_live_party_is_rejoined_from_the_top_and_an_ended_one_is_not(site, host, seated):
    phone = seated("Ana", "Ben", "Cy")
    host.record_hand("Ana", "Ben", "Cy")
    phone.page.goto(site)
    rejoin = phone.page.get_by_role("link", name="Rejoin")
    expect(rejoin).to_be_in_viewport(ratio=1)
    phone.look("start-rejoin")
    rejoin.click()
    expect(phone.page).to_have_url(f"{site}/p/{host.code}")
    phone.page.goto(site)
    host.send("end_party")
    phone.sees("Go back to a party", "Play again")
    expect(rejoin).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_clash_is_on_screen_and_covers_no_button(site, new_phone, width, height):
    phone = new_phone(viewport={"width": width, "height": height})
    phone.page.goto(site)
    phone.tap("More games")
    phone.tap("Add house rules")
    set_clashing_rules(phone)
    phone.tap("Done")
    phone.page.evaluate("scrollTo(0, 0)")
    phone.tap("Start a party")
    refusal = phone.page.get_by_role("alert")
    expect(refusal).to_contain_text("Clearing card clashes with Eight cut")
    button = phone.page.get_by_role("button", name="Start a party")
    for each in (refusal, button):
        expect(each).to_be_in_viewport(ratio=0.99)
    box = refusal.bounding_box()
    assert box["y"] + box["height"] <= button.bounding_box()["y"]
    phone.look(f"start-clash-{width}")

    phone.tap("House rules")
    expect(phone.top.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    phone.look(f"start-clash-sheet-{width}", audit=False)
    phone.tap("Drop Eight cut")
    expect(refusal).to_have_count(0)


def test_the_host_link_says_once_that_it_worked(site, host, new_phone):
    phone = new_phone()
    open_host_link(phone, site, host)
    expect(phone.page).to_have_url(f"{site}/p/{host.code}")
    phone.page.reload()
    phone.sees("Just keep score")
    phone.does_not_see("You are a host")


def test_a_guest_who_is_sent_the_address_after_it_is_told_nothing(site, host, new_phone):
    phone = new_phone().join(f"{site}/p/{host.code}#host", "Ana")
    phone.does_not_see("You are a host")
