"""What each page shows while the Wi-Fi is down, and once it is back.

Only localhost has a service worker. party.test is a laptop on home Wi-Fi, which has none.
"""

import pytest
from playwright.sync_api import expect

from tests.support.server import wait_for

OUT_OF_DATE = "May be out of date."


@pytest.fixture
def after_a_hand(host, wifi, new_phone):
    def join(hostname="party.test"):
        phone = new_phone().join(f"http://{hostname}:{wifi.port}/p/{host.code}", "Ana")
        host.add_players("Ben", "Cy", "Di")
        host.record_hand("Ana", "Ben", "Cy", "Di")
        phone.sees("Won hand 1")
        return phone

    return join


def wait_until_kept(phone, path):
    kept = """async (path) => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).some(({ url }) => url.includes(path));
    }"""
    phone.is_kept_offline()
    wait_for(lambda: phone.page.evaluate(kept, path))


def mark_on_sheet(phone):
    return phone.top.evaluate("sheet => getComputedStyle(sheet, '::before').content")


@pytest.mark.parametrize("hostname", ["localhost", "party.test"])
def test_the_hand_list_is_not_live_until_it_has_been_fetched_again(
    host, wifi, after_a_hand, hostname
):
    phone = after_a_hand(hostname)
    phone.tab("Scores")
    phone.sees("Ana won")
    if hostname == "localhost":
        wait_until_kept(phone, "/history")
    # The view still arrives, but the list cannot be fetched.
    phone.page.context.route("**/history?*", lambda route: route.abort())
    host.record_hand("Ben", "Ana", "Cy", "Di")
    phone.sees("Hand 3", "Reconnecting…", "Ana won")
    phone.does_not_see("Ben won")
    phone.look("scores-out-of-date")

    phone.page.context.unroute("**/history?*")
    phone.sees("Ben won")
    phone.does_not_see("Reconnecting…")


def test_a_sheet_says_that_it_is_out_of_date_and_is_fetched_again(host, wifi, after_a_hand):
    phone = after_a_hand()
    phone.tab("Scores")
    phone.tap("What happened")
    expect(phone.top).to_contain_text("Di")
    assert mark_on_sheet(phone) == "none"
    wifi.down = True
    wait_for(lambda: OUT_OF_DATE in mark_on_sheet(phone))
    phone.look("timeline-offline")

    with phone.page.expect_response("**/journal?*"):  # Though nothing has changed.
        wifi.down = False
    wait_for(lambda: mark_on_sheet(phone) == "none")


def test_offline_an_ended_party_shows_its_recap_and_its_hands(host, wifi, after_a_hand):
    phone = after_a_hand("localhost")
    host.send("end_party")
    phone.sees("Share the recap")
    for path in ("/recap", "/history"):
        wait_until_kept(phone, path)
    wifi.down = True
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    phone.sees("Share the recap", "1st", "Reconnecting…")
    phone.look("recap-offline")
    phone.tab("Scores")
    phone.sees("Ana won")
    wifi.down = False
    phone.does_not_see("Reconnecting…")


@pytest.mark.parametrize("hostname", ["localhost", "party.test"])
def test_the_rule_book_is_marked_until_it_is_current(host, wifi, after_a_hand, hostname):
    phone = after_a_hand(hostname)
    book = f"{phone.page.url}/rules"
    if hostname == "localhost":
        phone.is_kept_offline()
        wifi.down = True
    phone.page.goto(book)
    if hostname != "localhost":
        phone.does_not_see(OUT_OF_DATE)
        wifi.down = True
    host.send("set_rules", name="Kitchen rules")
    phone.sees("How to play", OUT_OF_DATE)
    phone.look("rule-book-offline")
    wifi.down = False
    phone.sees("Kitchen rules")
    phone.does_not_see(OUT_OF_DATE)


def test_the_all_time_table_is_marked_and_catches_up(host, wifi, after_a_hand):
    phone = after_a_hand()
    phone.page.goto(f"{phone.page.url}/league")
    phone.sees("4 players")
    wifi.down = True
    phone.sees(OUT_OF_DATE)
    phone.look("all-time-offline")
    host.add_players("Ed")
    host.record_hand("Ed", "Ana", "Ben", "Cy", "Di")
    wifi.down = False
    phone.sees("5 players")
    phone.does_not_see(OUT_OF_DATE)


def test_the_cards_and_my_trade_outlast_a_visit_to_another_tab(host, wifi, after_a_hand):
    phone = after_a_hand()
    phone.sees("give back any 2")
    expect(phone.page.locator(".card-strip")).to_be_visible()
    host.send("rename", player=host.id("Cy"), name="Cyrus")
    phone.tab("Table")
    phone.sees("Cyrus", "Clockwise")
    wifi.down = True
    phone.sees("Reconnecting…")
    phone.tab("Now")
    phone.sees("give back any 2")
    expect(phone.page.locator(".card-strip")).to_be_visible()


def test_the_qr_code_mends_itself(host, wifi, after_a_hand):
    phone = after_a_hand()
    phone.page.reload()  # So that it has yet to load the picture.
    wifi.down = True
    phone.sees("Reconnecting…")
    phone.tap("Invite")
    qr = phone.top.get_by_role("img", name="QR code")
    expect(qr).to_have_js_property("complete", True)
    expect(qr).to_have_js_property("naturalWidth", 0)
    phone.look("invite-offline")
    wifi.down = False
    expect(qr).not_to_have_js_property("naturalWidth", 0)
    assert phone.scanned().endswith(f"/p/{host.code}")


def test_so_does_the_wifi_code(wifi, laptop):
    laptop.page.goto(f"http://party.test:{wifi.port}/")
    laptop.tap("Start a party")
    laptop.tap("Add a Wi-Fi code")
    wifi.down = True
    laptop.type("Network name", "Kitchen")
    laptop.tap("Save")
    laptop.sees("Reconnecting…")
    wifi.down = False
    expect(laptop.page.get_by_role("img", name="Wi-Fi code")).to_be_visible()


def tap_out_and_leave(host, wifi, phone, path):
    """Ana's tap cannot be sent, from the party's page or from the one that she goes to."""
    host.send("start_hand")
    phone.sees("Hand 2 started.")
    wifi.down = True
    phone.sees("Reconnecting…")
    phone.tap("I’m out")
    phone.sees("1 tap will be sent.")
    site = phone.page.url.partition("/p/")[0]
    phone.page.goto("about:blank")
    wifi.down = False
    phone.page.route("**/commands?*", lambda route: route.abort())
    phone.page.goto(site + path.format(code=host.code))
    phone.sees("1 tap will be sent.")


@pytest.mark.parametrize(
    "path", ["/p/{code}/rules", "/p/{code}/league", "/practice?party={code}", "/"]
)
def test_a_waiting_tap_is_sent_from_any_page(host, wifi, after_a_hand, path):
    phone = after_a_hand()
    tap_out_and_leave(host, wifi, phone, path)
    if "practice" in path:
        phone.look("practice-waiting-tap")
    phone.page.unroute("**/commands?*")
    phone.does_not_see("will be sent")
    assert host.view()["out"] == [host.id("Ana")]


def test_a_refusal_that_arrives_in_the_rule_book_is_shown_back_at_the_party(
    host, wifi, after_a_hand
):
    phone = after_a_hand()
    tap_out_and_leave(host, wifi, phone, "/p/{code}/rules")
    host.record_hand("Ben", "Cy", "Di", "Ana")
    host.send("start_hand")
    with phone.page.expect_response("**/commands?*") as answer:
        phone.page.unroute("**/commands?*")
    message = answer.value.json()["error"]["message"]
    phone.sees("Your tap was refused.")
    phone.look("rule-book-refused-tap")

    phone.page.get_by_role("link", name="Back").click()
    expect(phone.page.get_by_role("alert")).to_contain_text(message)
    phone.tap("OK")
    phone.page.reload()
    phone.sees("Hand 3")
    phone.does_not_see(message)
    assert host.view()["out"] == []
