"""Ana's phone reaches the server through a proxy that stalls, drops and delays."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.server import wait_for


@pytest.fixture
def playing(host, wifi, new_phone):
    def join(hostname="party.test", phone=None):
        phone = (phone or new_phone()).join(f"http://{hostname}:{wifi.port}/p/{host.code}", "Ana")
        host.add_players("Ben", "Cy", "Di")
        host.send("start_hand")
        phone.sees("Hand 1 started.")
        return phone

    return join


def go_out(host, *names):
    for name in names:
        host.send("go_out", player=host.id(name))


def test_a_phone_that_wakes_with_a_dead_socket_says_so_and_is_current_in_two_seconds(
    host, wifi, playing, new_phone
):
    phone = new_phone()
    clock = phone.page.clock
    clock.install()
    playing(phone=phone)
    wait_for(wifi.has_websocket)
    clock.pause_at(time.time() + 60)
    wifi.stall()
    go_out(host, "Ben")

    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Reconnecting…")
    phone.look("reconnecting", audit=False)
    # The page's clock stops here, so the test holds however slow the machine is.
    clock.run_for(1900)
    phone.sees("Ben is out, 1st.")
    phone.does_not_see("Reconnecting…")


def test_a_tap_with_no_network_waits_across_a_reload_and_is_sent_once(host, wifi, playing):
    phone = playing("localhost")
    phone.is_kept_offline()
    version = host.view()["version"]
    wifi.down = True
    phone.tap("I’m out!")
    phone.page.reload()
    phone.sees("Reconnecting… 1 tap will be sent.", "Waiting: Ana is out", "Waiting to be sent")
    expect(phone.page.locator(".tile", has_text="Ben")).to_be_enabled()
    phone.look("offline-tap")
    wifi.down = False
    phone.sees("You’re out, 1st")
    assert host.view()["version"] == version + 1


def test_a_tap_whose_hand_has_passed_is_not_recorded_and_the_fix_is_one_tap(host, wifi, playing):
    phone = playing()
    wifi.down = True
    phone.tap("I’m out!")
    go_out(host, "Ben", "Cy", "Di")
    before = host.view()
    wifi.down = False
    phone.sees("That hand ended before your tap arrived. By your tap, Ana came 1st.")
    phone.page.reload()
    phone.sees("By your tap, Ana came 1st.")
    phone.look("stale-tap")
    assert host.view() == before
    phone.tap("Fix the hand")
    phone.sees("Ana is out, 1st, ahead of Ben, Cy and Di", "give back any 2")


def test_a_lost_acknowledgement_makes_no_second_entry(host, wifi, playing):
    phone = playing()
    phone.tab("Table")
    wait_for(wifi.has_websocket)
    version = host.view()["version"]
    wifi.swallow_socket_replies()
    phone.add_player("Ed")  # A second would be refused as a name that is taken.
    assert host.view()["version"] == version + 1


def test_with_websockets_blocked_it_works_at_once_and_the_newest_view_wins(host, wifi, playing):
    wifi.hangs_websockets = True
    phone = playing()
    wifi.holds_replies_to = b"GET /api/"
    wait_for(lambda: wifi.held)
    phone.tap("I’m out!")
    phone.sees("You’re out, 1st")

    phone.page.evaluate(
        """() => new MutationObserver(() => {
          window.wentBack ||= !document.querySelector("[aria-label='Out 1st']");
        }).observe(document.body, { subtree: true, childList: true, characterData: true })"""
    )
    wifi.release()
    go_out(host, "Ben")
    phone.sees("Ben is out, 2nd.")
    assert phone.page.evaluate("window.wentBack") is False


def test_everyone_tapping_at_once_happens_once_and_nobody_sees_an_error(site, host, new_phone):
    names = ("Ana", "Ben", "Cy", "Di")
    phones = [new_phone().join(f"{site}/p/{host.code}", name) for name in names]
    for button, news in (("Start hand 1", "Hand 1 started."), ("Di", "Di is out, 1st.")):
        version = host.view()["version"]
        for phone in phones:
            phone.tap_at(button, None)
        moment = time.time() * 1000 + 1000
        for phone in phones:
            phone.tap_at(button, moment)
        for phone in phones:
            phone.sees(news)
            phone.page.wait_for_function(
                "code => window.tapped && localStorage[`outbox:${code}`] === '[]'", arg=host.code
            )
            assert not phone.page.get_by_role("alert").count()
        assert host.view()["version"] == version + 1
