"""After the lobby there is no Start: a phone has one screen and one button for a whole hand."""

import pytest
from playwright.sync_api import expect

from tests.support.rule_forms import set_card
from tests.support.server import wait_for

NAMES = ("Ana", "Ben", "Cy", "Di")


def go_out(host, *names):
    for name in names:
        host.send("go_out", player=host.id(name))


def points(host):
    return [each["points"] for each in host.view()["players"]]


def test_the_names_have_their_titles_totals_and_moves_and_my_part_is_put_away(host, seated):
    phone = seated(*NAMES)
    host.record_hand(*NAMES)
    host.record_hand("Di", "Ben", "Cy", "Ana")
    phone.sees("Give Di your 2 best cards.", "Shuffle and deal 13 cards each.", "Di leads.")
    phone.sees_badge("Down 3 places")
    expect(phone.page.locator(".tile .total")).to_have_text(["3", "4", "2", "3"])
    expect(phone.page.get_by_role("button", name="Start")).to_have_count(0)
    expect(phone.page.get_by_role("button", name="Dealt")).to_have_count(0)
    places = phone.page.locator(".tile").first.bounding_box()
    phone.tap("Got it")
    phone.page.reload()
    phone.does_not_see("Give Di")
    assert phone.page.locator(".tile").first.bounding_box() == places
    phone.tap("Your part")
    phone.sees("Give Di your 2 best cards.")
    go_out(host, "Cy")
    phone.does_not_see("Give Di")


@pytest.mark.tap_guards
def test_a_second_tap_just_after_a_hand_starts_nothing_and_a_later_one_is_asked_once(
    site, host, seated, new_phone
):
    ana = seated(*NAMES[:3])
    di = new_phone().join(f"{site}/p/{host.code}", "Di")
    go_out(host, "Ben", "Cy")
    di.page.clock.install()
    expect(di.page.locator(".main-button")).to_be_enabled()
    di.pause_clock()
    ana.tap("I’m out!")
    di.sees("Hand 2 of 6")
    di.page.clock.run_for(1200)
    di.page.locator(".main-button").click(force=True)
    di.does_not_see("Is the next hand under way?")
    di.page.clock.resume()
    di.tap("I’m out!")
    di.look("under-way")
    di.tap("No, that was for the last hand")
    assert (host.view()["phase"], host.view()["out"]) == ("dealing", [])
    ana.tap("I’m out!")
    ana.tap("Yes, we are playing it")
    di.sees("Ana is out, 1st.")
    di.tap("I’m out!")
    ana.sees("Di is out, 2nd.")


def test_hand_1_asks_a_leaver_at_once_and_a_newcomer_after_two_minutes(
    site, host, seated, new_phone
):
    ana = seated(*NAMES)
    ana.tab("Table")
    ana.tap("Break for Di")
    ana.sees("Are the cards dealt?")
    ana.tap("Close")
    gus = new_phone()
    gus.page.clock.install()
    gus.page.goto(f"{site}/p/{host.code}")
    gus.type("Your name", "Gus")
    gus.pause_clock()
    gus.page.context.set_offline(True)  # Or the server's own clock would put the phone's right.
    gus.page.route_web_socket("**", lambda socket: socket.close())
    gus.page.clock.set_system_time(gus.page.evaluate("Date.now() / 1000") + 120)
    gus.tap("Join")
    gus.page.clock.resume()
    gus.tap("Yes, they are dealt")
    gus.page.context.set_offline(False)
    gus.sees("Wait for the next hand.")
    go_out(host, *NAMES[:3])
    assert points(host) == [3, 2, 1, 0, 0]


@pytest.mark.parametrize("outs", [3, 4])
def test_someone_who_was_dealt_in_unasked_is_taken_out_with_one_tap(site, host, seated, tv, outs):
    ana = seated(*NAMES, "Gus")
    tv.open(site, host, as_host=True)
    go_out(host, *NAMES[:outs])
    tv.rest()
    tv.sees("Gus wasn’t dealt in")
    tv.look(f"not-dealt-in-table-{outs}")
    ana.look(f"not-dealt-in-{outs}")
    ana.tap("Gus wasn’t dealt in")
    wait_for(lambda: points(host) == [3, 2, 1, 0, 0])
    ana.sees("Hand 2 of 6", "Gus")


def test_the_table_screen_returns_to_the_seats_by_itself_with_the_trades(site, host, tv):
    host.add_players(*NAMES)
    tv.page.clock.install()
    host.record_hand(*NAMES)
    tv.open(site, host).sees("Di deals")
    tv.page.route("**/api/parties/*", lambda route: route.abort())
    tv.page.clock.fast_forward(46_000)
    expect(tv.page.locator(".seat")).to_have_count(4)
    tv.sees("Di gives Ana their 2 best cards", "Ana leads.")
    tv.look("table-seats-with-trades")


def test_a_leaver_who_held_cards_changes_no_leader_on_the_table_screen(site, host, seated, tv):
    ana = seated(*NAMES)
    host.record_hand(*NAMES)
    tv.open(site, host).sees("Ana leads.")
    ana.tab("Table")
    ana.tap("Give up my cards")
    tv.sees("Ana is taking a break.", "Cy gives Ben their best card")
    for stale in ("Time to trade", "leads"):
        tv.does_not_see(stale)


@pytest.mark.parametrize("dealt", [False, True])
def test_changing_a_card_rule_asks_whether_the_cards_are_dealt(host, seated, dealt):
    ana = seated(*NAMES)
    host.record_hand(*NAMES)
    ana.tab("Rules")
    ana.tap("Change")
    set_card(ana, "8s", "Eight cut")
    ana.tap("Save the rules")
    ana.look("dealt-yet-rules")
    ana.tap("Yes, they are dealt" if dealt else "Not yet")
    wait_for(
        lambda: "eight_cut" in host.view()["next_settings"] or host.view()["settings"]["eight_cut"]
    )
    assert host.view()["settings"]["eight_cut"] != dealt


def test_an_impeachment_in_play_takes_the_old_trades_down(host, seated):
    ana = seated(*NAMES, settings={"impeachment": True})
    host.record_hand("Ben", "Cy", "Di", "Ana")
    ana.sees("Give Ben your 2 best cards.")
    ana.call("Impeach")
    ana.tap("Vote")
    ana.sees("1 of 2 votes")
    ana.tap("Hand raised")
    ana.look("dealt-yet-impeachment")
    ana.tap("Yes, they are dealt")
    ana.tap("Close")
    ana.sees("Ben is impeached!")
    for stale in ("best card", "leads"):
        ana.does_not_see(stale)


def test_the_dealer_finds_dealt_at_once_where_the_dealer_has_powers(host, seated):
    ana = seated(*NAMES, settings={"dealer_powers": True})
    host.record_hand("Ben", "Cy", "Di", "Ana")
    expect(ana.page.get_by_role("button", name="Dealt")).to_be_in_viewport(ratio=1)
    ana.tap("Dealt")
    ana.does_not_see("Shuffle and deal")
    ana.sees("Give Ben your 2 best cards.")
