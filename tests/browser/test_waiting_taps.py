"""Taps that are made with no network: their order, taking them back, and losing them."""

import pytest
from playwright.sync_api import expect

from tests.support.server import wait_for


@pytest.fixture
def phone(host, wifi, new_phone):
    phone = new_phone().join(f"http://party.test:{wifi.port}/p/{host.code}", "Ana")
    host.add_players("Ben", "Cy", "Di", "Ed")
    host.send("start_hand")
    phone.tap("Call")  # The sheets have been fetched.
    phone.sees("Who fouled?")
    phone.tap("Close")
    return phone


def has_sent_everything(phone, host):
    phone.page.wait_for_function("code => localStorage[`outbox:${code}`] === '[]'", arg=host.code)


def test_waiting_taps_show_their_order_and_any_can_be_taken_back(host, wifi, phone):
    version = host.view()["version"]
    wifi.down = True
    for name in ("Di", "Cy", "Ben", "Ana"):
        phone.tap_name(name)
    phone.sees("Offline.", "Waiting: Ana is out, after 3 other taps")
    ben = phone.page.locator(".tile", has_text="Ben")
    expect(ben.get_by_role("img")).to_have_accessible_name("Out 3rd, once it is sent")
    phone.look("waiting-taps")
    phone.tap("Take back")
    phone.tap("Waiting: Ben is out")
    expect(phone.top.locator(".row-text")).to_have_text(["Di is out", "Cy is out", "Ben is out"])
    phone.look("waiting-taps-sheet")
    phone.tap("Take back: Di is out")
    phone.tap("Close")
    expect(ben.get_by_role("img")).to_have_text("2nd…")
    wifi.down = False
    has_sent_everything(phone, host)
    assert host.out() == ["Cy", "Ben"]
    assert host.view()["version"] == version + 2
    phone.does_not_see("Offline.")


def test_taking_back_a_tap_that_the_server_did_get_undoes_it(host, wifi, phone):
    wait_for(wifi.has_websocket)
    wifi.swallow_socket_replies()
    wifi.holds_replies_to = b"POST /api/"
    phone.page.route("**/api/parties/*?*", lambda route: route.abort())
    phone.page.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    phone.tap_name("Di")
    wait_for(lambda: host.out() == ["Di"])
    wifi.down = True
    phone.tap("Take back")
    wifi.down = False
    phone.page.unroute_all()
    phone.sees("Undone: Di is out, 1st.")
    assert host.out() == []


def test_a_dropped_tap_says_which_it_was_until_it_is_dismissed(host, wifi, phone):
    phone.page.clock.install()
    wifi.down = True
    phone.tab("Table")
    phone.type("Their name", "Flo")
    phone.tap("Add")
    phone.tab("Now")
    host.add_players("Flo")
    phone.sees("Waiting: Add Flo")
    wifi.down = False
    phone.sees("Not counted: Add Flo.")
    phone.page.clock.fast_forward(60_000)
    phone.page.reload()
    phone.sees("Not counted: Add Flo.")
    phone.look("dropped-tap")
    phone.tap("OK")
    phone.does_not_see("Not counted")


def test_tapping_again_while_the_server_is_slow_acts_once(host, wifi, phone):
    phone.tab("Table")
    phone.type("Their name", "Flo")
    version = host.view()["version"]
    wifi.down = True
    phone.top.get_by_label("Their name").evaluate(
        "({ form }) => [1, 2, 3].forEach(() => form.requestSubmit())"
    )
    phone.sees("Waiting: Add Flo")
    wifi.down = False
    has_sent_everything(phone, host)
    expect(phone.page.get_by_label("Their name")).to_have_value("")
    assert not phone.page.get_by_role("alert").count()
    assert host.view()["version"] == version + 1
