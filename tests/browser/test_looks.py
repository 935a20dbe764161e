"""Every screen, with a small table and crowded ones."""

import pytest
from playwright.sync_api import expect

from tests.support.names import CROWD


@pytest.mark.parametrize("count", [3, 9, 20])
def test_every_phone_screen_fits(site, host, seated, new_phone, count):
    me, *others = names = CROWD[:count]
    phone = seated(me, *others, settings={"match_hands": 3})

    def look(name, *texts):
        phone.sees(*texts)
        phone.look(f"{count}-{name}")

    def look_in_sheet(name, *texts):
        look(name, *texts)
        phone.tap("Close")

    guest = new_phone()
    guest.page.goto(f"{site}/p/{host.code}")
    guest.sees("Take a seat")
    guest.look(f"{count}-join")
    look("lobby", "Start hand 1")
    phone.tap("Invite")
    assert phone.scanned() == f"{site}/p/{host.code}"
    look_in_sheet("invite")

    host.record_hand(*names)
    look("president", "won hand 1")
    host.record_hand(*others, me)
    look("scum", "Shuffle and deal")
    phone.tap("Call")
    look("calls", "Who fouled?")
    phone.tap("Note my trade")
    look_in_sheet("trade-cards", "sealed")
    phone.start_hand()
    look("playing", "I’m out!")
    phone.tap_name(others[0])
    phone.sees_badge("Out 1st")
    look("first-out")
    phone.tap_name(others[0])
    look_in_sheet("finisher", "Take it back")
    phone.tap("What happened")
    look_in_sheet("log", "won hand 1")
    phone.call("Lost track?")
    phone.tap("Enter a whole hand")
    look("when", "When was it played?")
    phone.tap("It is the latest hand")
    look_in_sheet("record-hand", "Who was out 2nd?")

    phone.tap("Menu")
    look_in_sheet("menu", "This phone")
    phone.tab("Table")
    look("table", "Clockwise")
    phone.tap_name(others[1])
    look_in_sheet("player", "Take a break")
    phone.tab("Rules")
    look("rules", "Ranks and seats")
    phone.tap("Change")
    look_in_sheet("change-rules", "Save the rules")
    phone.tab("Scores")
    phone.page.get_by_text("Hand 2", exact=True).click()
    look("scores", "Fix hand 2")
    phone.tap("Fix hand 2")
    look_in_sheet("fix-hand", "Save the order")

    phone.tab("Now")
    host.record_hand(*names)
    look("podium", "Another match")


def test_the_pages_before_a_party(site, laptop, new_phone):
    for name, screen in (("phone", new_phone()), ("laptop", laptop)):
        screen.page.goto(site)
        screen.sees("Start a party")
        screen.look(f"start-{name}")
        screen.page.goto(f"{site}/p/BBBBBB")
        screen.sees("There is no party with the code “BBBBBB”.")
        screen.look(f"no-party-{name}")


def test_at_320_px_with_doubled_text_nothing_scrolls_sideways(site, host, new_phone):
    host.start_party(preset="drinking")
    phone = new_phone(viewport={"width": 320, "height": 568})

    def look(name):
        settings = phone.page.context.new_cdp_session(phone.page)
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        expect(phone.page.locator("body")).to_have_css("font-size", "32px")
        phone.look(f"large-{name}")

    phone.page.goto(site)
    look("start")
    phone.join(f"{site}/p/{host.code}", CROWD[7])
    host.add_players(*CROWD[:7], *CROWD[8:])
    host.record_hand(*CROWD)
    phone.sees("won hand 1")
    for sheet, words in (("Call", "Who fouled?"), ("Menu", "This phone")):
        phone.tap(sheet)
        phone.sees(words)
        look(sheet)
        phone.tap("Close")
    for tab in ("Now", "Table", "Scores", "Rules"):
        phone.tab(tab)
        look(tab)
    phone.tap("Can I play this?")
    look("referee")
    host.record_hand(*reversed(CROWD))
    host.send("end_party")
    phone.page.reload()
    phone.sees("Awards")
    look("recap")
    phone.page.goto(f"{site}/p/{host.code}/league")
    phone.sees("1 night")
    look("league")


def test_a_crowded_table_keeps_social_in_view(host, seated):
    me, *others = names = CROWD[:12]
    phone = seated(
        me,
        *others,
        preset="drinking",
        settings={"decrees": "any_time", "max_decrees": 0, "dealer_powers": False},
    )
    host.record_hand(*others, me)
    ruler = {"as": host.id(others[0])}
    for card in (
        "no_names",
        "henchman",
        "little_man",
        "international",
        "waterfall",
        "forehead",
        "ritual",
    ):
        host.send("decree", card=card, player=host.id(names[2]), **ruler)
    host.send(
        "decree",
        text="Everyone must hum the national anthem of a made-up country when they pass",
        **ruler,
    )
    phone.tap("Not drinking")
    phone.start_hand()
    phone.does_not_see("Ben decrees")
    phone.look("12-decrees")
    expect(phone.page.get_by_role("button", name="Call…")).to_be_in_viewport(ratio=1)
    phone.tap("Call")
    expect(phone.page.get_by_role("button", name="Social!").first).to_be_in_viewport(ratio=1)
