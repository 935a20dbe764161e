"""Outs that wait on a phone while its clock changes, or while the table moves on without it."""

import time

import pytest
from playwright.sync_api import expect

from companion.party.deciding.waiting import QUICKEST_DEAL_MS
from tests.support.phone_clock import shift_clock, with_a_settable_clock
from tests.support.screens import Screen


@pytest.fixture
def phone(host, wifi, new_phone):
    """Ana's phone in hand 1. It is on localhost, so that it can reload with no network."""
    phone = with_a_settable_clock(new_phone())
    phone.join(f"http://localhost:{wifi.port}/p/{host.code}", "Ana").is_kept_offline()
    host.add_players("Ben", "Cy", "Di", "Ed")
    host.send("start_hand")
    phone.sees("Hand 1 started.")
    return phone


def go_out(host, *names):
    for name in names:
        host.send("go_out", player=host.id(name))


def reconnect(wifi, phone, host):
    wifi.down = False
    phone.page.wait_for_function("code => localStorage[`outbox:${code}`] === '[]'", arg=host.code)
    phone.does_not_see("Offline.")


def let_the_cards_be_dealt():
    """The server goes by its own clock, which a page's cannot hurry."""
    time.sleep(QUICKEST_DEAL_MS / 1000 + 1)


@pytest.mark.parametrize("first_tab_sleeps", [False, True])
def test_a_tap_that_is_taken_back_in_a_second_tab_never_counts(host, wifi, phone, first_tab_sleeps):
    wifi.down = True
    phone.tap_name("Ben")
    phone.tap_name("Cy")
    phone.sees("Waiting: Cy is out")
    second = Screen(phone.page.context.new_page())
    second.page.goto(phone.page.url)
    debugger = phone.page.context.new_cdp_session(phone.page)
    if first_tab_sleeps:
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
    second.tap("Take back")
    second.sees("Waiting: Ben is out")
    if first_tab_sleeps:
        reconnect(wifi, second, host)
        debugger.send("Debugger.disable")
    else:
        phone.sees("Waiting: Ben is out")
        second.page.close()
        reconnect(wifi, phone, host)
    phone.sees("Ben is out, 1st.")
    assert host.out() == ["Ben"]
    assert not [item for item in host.view()["log"] if "Cy is out" in item["text"]]
    expect(phone.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_clock_that_is_put_back_between_two_waiting_outs_keeps_their_order(
    host, wifi, phone, reloads
):
    wifi.down = True
    phone.tap_name("Di")
    phone.sees("Waiting: Di is out")
    time.sleep(1)  # A phone's idea of the server's time is not good for less.
    go_out(host, "Ed")
    time.sleep(1)
    shift_clock(phone, -60_000)
    if reloads:
        phone.page.reload()
    phone.tap_name("Ben")
    phone.sees("Waiting: Ben is out")
    reconnect(wifi, phone, host)
    assert host.out() == ["Di", "Ed", "Ben"]


@pytest.mark.parametrize("was_out", [True, False])
@pytest.mark.long
def test_an_out_after_a_hands_end_that_the_phone_missed_counts_in_the_next(
    host, wifi, phone, was_out
):
    if was_out:
        phone.tap("I’m out!")
        phone.sees("You’re out, 1st")
    wifi.down = True
    phone.sees("Offline.")
    go_out(host, "Ben", "Cy", "Di", *([] if was_out else ["Ed"]))
    let_the_cards_be_dealt()
    phone.look(f"missed-the-end-{was_out}")
    phone.tap("I’m out!")
    phone.sees("Waiting: Ana is out")
    reconnect(wifi, phone, host)
    phone.sees("Hand 2", "You’re out, 1st")
    assert (host.view()["hand"], host.out()) == (2, ["Ana"])


@pytest.mark.long
def test_one_phone_can_hold_its_outs_for_two_hands(host, wifi, phone):
    go_out(host, "Ben", "Cy", "Di")
    phone.sees("Di is out, 3rd.")
    wifi.down = True
    phone.tap("I’m out!")  # This ends hand 1, which only the table knows.
    phone.sees("Waiting to be sent")
    let_the_cards_be_dealt()
    phone.tap("I’m out!")
    phone.sees("2 taps will be sent.")
    reconnect(wifi, phone, host)
    assert (host.view()["hand"], host.out()) == (2, ["Ana"])
    expect(phone.page.locator(".tile", has_text="Ana")).to_contain_text("Vice-Scum")


@pytest.mark.long
def test_a_second_out_that_cannot_be_placed_is_reported_and_can_be_fixed(host, wifi, phone):
    phone.tap("I’m out!")
    phone.sees("You’re out, 1st")
    wifi.down = True
    phone.sees("Offline.")
    ended = int(time.time() * 1000)  # The taps that end hand 1 wait on another phone.
    let_the_cards_be_dealt()
    phone.tap("I’m out!")
    reconnect(wifi, phone, host)
    phone.sees("Not counted: Ana is out.", "It was taken for a repeat.")
    phone.look("taken-for-a-repeat")
    assert (host.view()["hand"], host.out()) == (1, ["Ana"])
    for turn, name in enumerate(("Ben", "Cy", "Di")):
        host.send("go_out", player=host.id(name), at=ended + turn)
    phone.sees("Hand 2")
    phone.tap("Fix the hand")
    phone.sees("You’re out, 1st")
    assert (host.view()["hand"], host.out()) == (2, ["Ana"])
