"""Two hosts edit the rules at once, and neither erases what the other saved."""

import pytest
from playwright.sync_api import expect

from tests.support.rule_forms import card, pick, rule, set_card, unfold
from tests.support.server import wait_for

FOURS = {"cards": ["4"], "does": ["skips"]}
NINES = {"cards": ["9"], "does": ["social"]}
OWN_RULES = "Standing rules"


@pytest.fixture
def two_hosts(host, site, wifi, new_phone):
    """Two hosts' phones with the editor open. Only Ben's goes through `wifi`."""
    ana = new_phone().join(f"{site}/p/{host.code}", "Ana")
    ben = new_phone().join(f"http://party.test:{wifi.port}/p/{host.code}", "Ben")
    host.add_players("Cy")
    for phone, name in ((ana, "Ana"), (ben, "Ben")):
        host.send("make_host", player=host.id(name))
        phone.tab("Rules")
        phone.tap("Change")
        phone.sees("Tap a card")
    return ana, ben


def save(phone):
    phone.tap("Save the rules")
    phone.does_not_see("Save the rules")


def saved(host, key):
    return host.view()["settings"][key]


def test_the_others_power_shows_in_an_open_editor_and_both_are_saved(host, two_hosts):
    ana, ben = two_hosts
    set_card(ana, "4s", "Skip")
    set_card(ben, "9s", "Social")
    save(ana)
    expect(card(ben, "4s")).to_have_accessible_name("4s, with a power")
    ben.sees("2 changes to Classic")
    ben.look("editor-two-hosts")
    save(ben)
    assert saved(host, "card_powers") == [FOURS, NINES]


def test_a_power_that_was_merged_in_can_be_taken_off(host, two_hosts):
    ana, ben = two_hosts
    set_card(ana, "4s", "Skip")
    set_card(ben, "9s", "Social")
    save(ana)
    ben.sees("2 changes to Classic")
    set_card(ben, "4s", "Skip")
    save(ben)
    assert saved(host, "card_powers") == [NINES]


def test_a_draft_that_was_left_for_later_keeps_what_was_saved_since(host, two_hosts):
    ana, ben = two_hosts
    ben.tap("More games")
    pick(ben, "Tycoon")
    set_card(ben, "9s", "Social")
    party = ben.page.url
    ben.tap("Close")
    ben.page.goto("about:blank")
    set_card(ana, "4s", "Skip")
    save(ana)
    ben.page.goto(party)
    ben.tab("Rules")
    ben.tap("See them")
    ben.sees("2 changes to Tycoon")
    save(ben)
    assert (saved(host, "card_powers"), saved(host, "jokers")) == ([FOURS, NINES], 2)


def test_saves_that_waited_offline_are_merged_when_they_arrive(host, wifi, two_hosts):
    ana, ben = two_hosts
    set_card(ben, "9s", "Social")
    rule(ben, OWN_RULES).fill("No phnes")
    wifi.down = True
    ben.sees("Reconnecting…")
    ben.tap("Save the rules")
    rule(ben, f"{OWN_RULES}, number 1").fill("No phones")
    ben.tap("Save the rules")
    ben.sees("Your save will be sent")
    ben.look("editor-save-waiting", audit=False)
    set_card(ana, "4s", "Skip")
    rule(ana, OWN_RULES).fill("No hats")
    save(ana)
    host.record_hand("Ana", "Ben", "Cy")
    wifi.down = False
    ben.does_not_see("Save the rules")
    assert saved(host, "card_powers") == [FOURS, NINES]
    assert saved(host, "own_rules") == ["No phones", "No hats"]
    ben.does_not_see("not saved yet")


def test_a_change_taken_back_while_its_save_waits_stays_in_the_draft(host, wifi, two_hosts):
    _, ben = two_hosts
    set_card(ben, "9s", "Social")
    wifi.down = True
    ben.sees("Reconnecting…")
    ben.tap("Save the rules")
    set_card(ben, "9s", "Social")
    wifi.down = False
    wait_for(lambda: saved(host, "card_powers") == [NINES])
    save(ben)
    assert saved(host, "card_powers") == []


def test_both_edit_the_usual_forfeits(host, two_hosts):
    ana, ben = two_hosts
    host.send("set_rules", settings={"forfeit_after": 3})
    for phone in two_hosts:
        unfold(phone, "Penalties")
    usual = rule(ana, "Forfeits").input_value().split("\n")
    rule(ana, "Forfeits").fill("\n".join(usual[1:]))
    rule(ben, "Forfeits").fill("\n".join([*usual, "Sing"]))
    save(ana)
    save(ben)
    assert saved(host, "forfeits") == [*usual[1:], "Sing"]


def test_lines_are_not_moved_under_someone_who_is_typing(host, two_hosts):
    ana, ben = two_hosts
    rule(ben, OWN_RULES).press_sequentially("No ")
    rule(ana, OWN_RULES).fill("No hats")
    with ben.page.expect_response(lambda it: "No hats" in (it.request.post_data or "")):
        save(ana)
    ben.page.keyboard.type("phones", delay=50)
    save(ben)
    assert saved(host, "own_rules") == ["No phones", "No hats"]
