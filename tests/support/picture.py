"""Redraws the manual's pictures from the running product: `python -m tests.support.picture`.

Name some pictures, such as `table`, to redraw only those. Each picture comes from a function that
drives one browser page, and yields at every screen that is to be shown.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.support.client import Client
from tests.support.names import CROWD
from tests.support.nights import play_hands
from tests.support.programs import chromium_on_path
from tests.support.screens import Screen
from tests.support.server import CHECKOUT, Server
from tests.support.table_screen import TableScreen

PHONE, TABLE, GAP = (360, 680), (736, 414), 16
NAMES = CROWD[:6]
# In milliseconds: how long a screen holds back its buttons once a hand has ended.
AFTER_A_HAND = 4000
# In milliseconds: how long the table screen's buttons take to fade after a key is pressed.
BUTTONS_FADE = 5000


def seated_party(server, phone, **settings):
    """Start a party of six, with this phone in the first seat. Return the host's client."""
    host = Client(server.url)
    host.start_party(settings=settings)
    phone.join(f"{server.url}/p/{host.code}", NAMES[0])
    host.add_players(*NAMES[1:])
    return host


def starting_screens(server, phone):
    phone.page.goto(server.url)
    yield
    host = Client(server.url)
    host.start_party()
    phone.page.goto(f"{server.url}/p/{host.code}")
    phone.type("Your name", NAMES[0])
    yield
    phone.tap("Join")
    phone.sees("Pick an avatar")
    host.add_players(*NAMES[1:4])
    phone.sees(NAMES[3])
    yield


def phone_screens(server, phone):
    host = seated_party(server, phone, match_hands=8)
    play_hands(host, NAMES, 4, seed=5)
    host.record_hand(*NAMES)
    phone.sees("won hand 5")
    phone.page.wait_for_timeout(AFTER_A_HAND)
    yield
    host.send("go_out", player=host.id(NAMES[2]))
    phone.sees("is out, 1st")
    yield
    phone.tap("Call")
    yield


def rules_screens(server, phone):
    phone.page.goto(server.url)
    phone.tap("Add house rules")
    yield
    host = seated_party(server, phone, clear_card="2", eight_cut=True)
    host.record_hand(*NAMES)
    phone.sees("won hand 1")
    phone.tab("Rules")
    yield
    phone.tab("Now")
    phone.tap("Make a rule")
    yield


def afterwards_screens(server, phone):
    host = seated_party(server, phone)
    play_hands(host, NAMES, 6, seed=5)
    phone.sees("won hand 6")
    phone.tab("Scores")
    phone.sees("Place, hand by hand")
    yield
    host.send("end_party")
    phone.page.reload()
    phone.sees("Play again")
    yield
    phone.page.goto(f"{server.url}/p/{host.code}/league")
    phone.sees(NAMES[1])
    yield


def practice_screens(server, phone):
    phone.page.goto(f"{server.url}/practice")
    phone.sees("Deal me in")
    yield
    phone.tap("Deal me in")
    phone.page.locator(".your-hand button").first.click()
    phone.tap("Play")
    phone.sees("Fox p")
    phone.page.locator(".prompt.yours").wait_for()
    phone.page.locator(".your-hand [aria-disabled=false]").first.click()
    yield


def table_screens(server, tv):
    host = Client(server.url)
    rules = {"clear_card": "2", "eight_cut": True, "fours_social": True, "equal": "skips"}
    host.start_party(settings=rules)
    host.add_players(*NAMES)
    play_hands(host, NAMES, 2, seed=5)
    host.record_hand(*NAMES)
    made = host.send("decree", card="no_names", **{"as": host.id(NAMES[0])})
    host.send("start_hand")
    tv = TableScreen(tv).hold_moments().open(server.url, host)
    yield
    host.send("go_out", player=host.id(NAMES[-1]))
    yield
    tv.rest()
    host.send("call_out", decree=made["view"]["decrees"][0]["id"], player=host.id(NAMES[2]))
    tv.page.wait_for_timeout(BUTTONS_FADE)
    yield
    host.record_hand(NAMES[-1], *NAMES[1:-1], NAMES[0])
    tv.open(server.url, host)
    tv.page.wait_for_timeout(AFTER_A_HAND)
    yield


def picture_of(screens, browser, server, size, columns):
    """Lay the screens out in a grid, each with round corners."""
    width, height = size
    # A table screen is laid out as on a small TV, and then scaled down.
    scale = height / 720 if width > height else 1
    viewport = {"width": round(width / scale), "height": round(height / scale)}
    page, shots = browser.new_page(viewport=viewport), []
    for _ in screens(server, Screen(page)):
        page.wait_for_timeout(1000)  # For pictures and sheets to arrive.
        shot = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
        shots.append(shot.resize(size, Image.Resampling.LANCZOS))
    page.close()
    corners = Image.new("L", size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *size), 20, fill=255)
    across, down = width + GAP, height + GAP
    whole = Image.new("RGBA", (across * columns - GAP, down * len(shots) // columns - GAP))
    for index, shot in enumerate(shots):
        whole.paste(shot, (index % columns * across, index // columns * down), corners)
    return whole


# Each picture's screens, the size of one screen, and how many stand side by side.
PICTURES = {
    "starting": (starting_screens, PHONE, 3),
    "phones": (phone_screens, PHONE, 3),
    "rules": (rules_screens, PHONE, 3),
    "afterwards": (afterwards_screens, PHONE, 3),
    "practice": (practice_screens, PHONE, 2),
    "table": (table_screens, TABLE, 2),
}

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_on_path())
        for name in sys.argv[1:] or PICTURES:
            screens, size, columns = PICTURES[name]
            picture = picture_of(screens, browser, server, size, columns)
            small = picture.quantize(256, Image.Quantize.FASTOCTREE)
            small.save(CHECKOUT / "docs" / "pictures" / f"{name}.png", optimize=True)
