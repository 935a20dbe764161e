"""A table that drifts off and forgets hands, on the phones."""

import time

from tests.support.client import Client
from tests.support.proxy import Proxy
from tests.support.server import wait_for


def test_a_newcomer_and_a_leaver_are_asked_whether_the_cards_are_dealt(
    site, host, seated, new_phone
):
    ana = seated("Ana", "Ben", "Cy", "Di")
    host.record_hand("Ana", "Ben", "Cy", "Di")
    ana.sees("Hand 2 of 6")
    ana.tab("Table")
    ana.tap_name("Ben")
    ana.tap("Take a break")
    ana.look("dealt-yet-leaver")
    ana.tap("Not yet")
    ana.sees("Ben is taking a break.")

    ed = new_phone()
    ed.page.goto(f"{site}/p/{host.code}")
    ed.type("Your name", "Ed")
    ed.tap("Join")
    ed.look("dealt-yet-newcomer")
    ed.tap("Yes, they are dealt")
    ed.sees("Wait for the next hand.", "I have cards: count me in")
    ed.look("waiting-for-the-next-hand")
    assert host.view()["screen"]["dealt_in"] == [*map(host.id, ("Ana", "Cy", "Di"))]


def test_a_forgotten_hand_with_someone_who_has_gone_home(host, seated):
    ana = seated("Ana", "Ben", "Cy", "Di", "Ed")
    host.send("remove_player", player=host.id("Ed"))
    host.send("go_out", player=host.id("Ben"))
    ana.sees("Ben is out, 1st.")
    ana.call("Lost track?")
    ana.look("lost-track-in-play")
    ana.tap("Enter a whole hand")
    ana.tap("Just before this one")
    ana.tap("Change who played")
    ana.tap("Ed")
    for name in ("Ed", "Di"):
        ana.tap_name(name)
    ana.look("forgotten-hand")
    for name in ("Cy", "Ben"):
        ana.tap_name(name)
    ana.tap("Score this hand")
    ana.sees("Hand 2 of 6", "Ed won hand 1, which was entered late.")
    ana.sees_badge("Out 1st")


def test_a_fix_drops_someone_who_never_played(host, seated):
    ana = seated("Ana", "Ben", "Cy", "Di")
    host.record_hand("Ana", "Ben", "Cy", "Di")
    ana.call("Fix last hand")
    ana.tap("Change who played")
    ana.tap("Di")
    ana.look("fix-who-played")
    ana.tap("Save the order")
    ana.tap("Not yet")
    ana.sees("Hand 1 was fixed.")
    ana.sees_badge("2 points")


def test_fixing_the_order_survives_the_end_of_the_hand(host, seated):
    ana = seated("Ana", "Ben", "Cy", "Di")
    for name in ("Ben", "Ana"):
        host.send("go_out", player=host.id(name))
    ana.call("Fix the order")
    ana.tap("Move Ana up")
    host.send("go_out", player=host.id("Cy"))
    ana.sees("Hand 2 of 6")
    ana.tap("Save the order")
    ana.sees("Hand 1 was fixed.", "Ana is now President.")


def test_taps_made_while_the_server_is_down_count_in_their_order(own_server, new_phone):
    host = Client(own_server.url)
    host.start_party()
    url = f"http://party.test:{own_server.port}/p/{host.code}"
    phones = {name: new_phone().join(url, name) for name in ("Ben", "Cy", "Di")}
    # A phone's own clock counts for nothing.
    phones["Di"].page.clock.install(time=time.time() + 3600)
    phones["Di"].page.reload()
    host.add_players("Ana")
    host.send("start_hand")
    for phone in phones.values():
        phone.sees("I’m out!")
    own_server.kill()
    for name in ("Di", "Cy", "Ben"):
        phones[name].tap("I’m out!")
        time.sleep(1)
    own_server.start()
    phones["Di"].sees("Hand 2 of 6")
    wait_for(lambda: [each["points"] for each in host.view()["players"]] == [1, 2, 3, 0])


def test_an_offline_mistake_that_the_table_undid_is_dropped_and_its_sender_told(
    server, host, new_phone
):
    with Proxy() as wifi:
        wifi.target = server.port
        ana = new_phone().join(f"http://party.test:{wifi.port}/p/{host.code}", "Ana")
        host.add_players("Ben", "Cy", "Di")
        host.send("start_hand")
        ana.sees("I’m out!")
        wifi.down = True
        ana.tap_name("Ben")
        host.send("undo", entry=host.send("go_out", player=host.id("Ben"))["entry"])
        wifi.down = False
        ana.sees("the same thing was recorded and undone")
        assert host.view()["out"] == []


def test_a_pass_is_called_and_starts_the_hand(host, seated):
    ana = seated("Ana", "Ben", "Cy", "Di", preset="drinking")
    host.record_hand("Ana", "Ben", "Cy", "Di")
    ana.sees("Di deals 13 cards each.")
    ana.call("Social!")  # The last play of the hand just ended.
    ana.sees("Social! A penalty for all.")
    assert host.view()["phase"] == "dealing"
    host.send("finish_deal")
    ana.sees("The cards are dealt.")
    ana.call("I passed")
    ana.sees("Ana passed", "I’m out!")


def test_when_the_dealers_time_is_up_every_screen_names_the_president(site, host, seated, laptop):
    ana = seated("Ana", "Ben", "Cy", settings={"dealer_powers": True, "deal_seconds": 10})
    host.record_hand("Ana", "Ben", "Cy")
    laptop.page.goto(f"{site}/p/{host.code}/table")
    laptop.sees("Cy holds the power while dealing.")
    laptop.sees("Time’s up!", "Ana may make a rule.")
    laptop.does_not_see("Cy holds the power")
    ana.sees("Make a rule")
    ana.does_not_see("Your powers start")


def test_a_hand_that_is_remembered_one_hand_later_names_no_new_president(host, seated):
    ana = seated("Ana", "Ben", "Cy")
    host.record_hand("Ana", "Ben", "Cy")
    ana.call("Lost track?")
    ana.tap("Enter a whole hand")
    ana.look("when-was-it-played")
    ana.tap("Before the last one, which Ana won")
    for name in ("Cy", "Ben"):
        ana.tap_name(name)
    ana.tap("Score this hand")
    ana.sees("Hand 3 of 6", "Cy won hand 1, which was entered late.", "You lead.")


def test_a_host_fixes_a_hand_of_an_earlier_match(host, seated):
    ana = seated("Ana", "Ben", "Cy", settings={"match_hands": 1})
    host.record_hand("Ana", "Ben", "Cy")
    host.send("new_match")
    ana.sees("Hand 1 of 1")
    ana.tab("Scores")
    ana.page.locator(".hand summary").click()
    for button in ("Fix hand 1", "Move Ben up", "Save the order"):
        ana.tap(button)
    ana.sees("Match 1 · won by Ben")
