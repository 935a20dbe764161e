"""A ruling that was begun under one power is never made under another without a word."""

import pytest
from playwright.sync_api import expect

from tests.support.server import wait_for

RULES = {"dealer_powers": True, "decrees": "any_time", "match_hands": 0}
AS_DEALER = "You now rule as the dealer, whose rules bind only in deals."


@pytest.fixture
def ana(site, host, seated, new_phone):
    """A host's phone, with the deck open. Ana is President. Ben has a phone, and Flo has none."""
    phone = seated("Ana", "Flo", settings=RULES)
    new_phone().join(f"{site}/p/{host.code}", "Ben")
    host.record_hand("Ana", "Ben", "Flo")
    host.send("decree", card="no_pointing", **{"as": host.id("Flo")})
    host.send("start_hand")
    phone.sees("Hand 2 started.")
    phone.page.reload()
    phone.tap("Make a rule")
    return phone


def authors(host):
    return [each["author"] for each in host.view()["decrees"]]


def write(phone):
    phone.tap("Write my own")
    phone.type("Your rule", "Bow to me")


def test_a_president_who_comes_last_is_told_before_the_rule_is_a_dealers(host, ana):
    write(ana)
    host.record_hand("Ben", "Flo", "Ana")
    ana.sees(AS_DEALER)
    ana.does_not_see("So be it")
    ana.look("decree-now-dealer")
    ana.tap("Go on as the dealer")
    ana.sees("A dealer’s rule binds only in deals.")
    ana.tap("So be it")
    wait_for(lambda: host.view()["decrees"][-1]["text"] == "Bow to me")


def test_a_host_is_told_when_the_power_passes_to_a_player_with_no_phone(host, ana):
    host.record_hand("Ben", "Ana", "Flo")
    ana.sees("Flo now rules as the dealer")
    ana.look("deck-now-dealer")
    ana.tap("No Names")
    ana.sees("Your decree", "Flo now rules as the dealer")
    ana.does_not_see("So be it")
    ana.tap("Go on as the dealer")
    ana.tap("Back to the deck")
    ana.tap("No Names")
    ana.tap("So be it")
    wait_for(lambda: authors(host) == [host.id("Flo")] * 2)


def test_a_repeal_waits_for_the_same_word(host, ana):
    ana.tap("Repeal one")
    host.record_hand("Ben", "Flo", "Ana")
    ana.sees(AS_DEALER)
    expect(ana.top.get_by_role("button", name="No Pointing")).to_be_disabled()
    ana.look("repeal-now-dealer")
    ana.tap("Go on as the dealer")
    ana.tap("No Pointing")
    wait_for(lambda: authors(host) == [])


def test_a_writer_who_loses_power_is_told_and_keeps_the_words(host, ana):
    write(ana)
    host.record_hand("Ana", "Flo", "Ben")
    ana.sees("Ben makes the rules until the cards are dealt.")
    ana.does_not_see("So be it")
    ana.look("decree-no-power")
    host.send("start_hand")
    ana.sees("So be it")
    host.record_hand("Ben", "Ana", "Flo")
    host.send("start_hand")
    ana.sees("Ben makes the rules now.")
    expect(ana.top.get_by_label("Your rule")).to_have_value("Bow to me")
    ana.tap("OK")
    expect(ana.page.get_by_role("dialog")).to_have_count(0)


def test_a_rule_sent_with_no_wifi_is_refused_if_the_hand_has_ended(host, ana):
    write(ana)
    ana.page.context.set_offline(True)
    ana.tap("So be it")
    host.record_hand("Ben", "Flo", "Ana")
    ana.page.context.set_offline(False)
    ana.sees(AS_DEALER)
    expect(ana.page.locator(".refusal")).to_be_visible()
    assert authors(host) == [host.id("Flo")]
