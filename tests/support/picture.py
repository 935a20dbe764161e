"""Makes the README's pictures from the running product: `python -m tests.support.picture`."""

import io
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


def phone_screens(server, phone):
    """Stops at each screen that is to be shown."""
    host, names = Client(server.url), CROWD[:6]
    host.start_party(settings={"match_hands": 8})
    phone.join(f"{server.url}/p/{host.code}", names[0])
    host.add_players(*names[1:])
    play_hands(host, names, 4, seed=5)
    host.record_hand(*names)
    phone.sees("won hand 5")
    yield
    host.send("go_out", player=host.id(names[2]))
    phone.sees("is out, 1st")
    yield
    phone.tab("Scores")
    phone.sees("Place, hand by hand")
    yield
    phone.page.goto(f"{server.url}/practice")
    phone.tap("Deal me in")
    phone.page.locator(".your-hand button").first.click()
    phone.tap("Play")
    phone.sees("Fox p")
    phone.page.locator(".prompt.yours").wait_for()
    phone.page.locator(".your-hand [aria-disabled=false]").first.click()
    yield


def table_screens(server, tv):
    host, names = Client(server.url), CROWD[:6]
    rules = {"clear_card": "2", "eight_cut": True, "fours_social": True, "equal": "skips"}
    host.start_party(settings=rules)
    host.add_players(*names)
    play_hands(host, names, 2, seed=5)
    host.record_hand(*names)
    made = host.send("decree", card="no_names", **{"as": host.id(names[0])})
    host.send("start_hand")
    tv = TableScreen(tv).hold_moments().open(server.url, host)
    yield
    host.send("go_out", player=host.id(names[-1]))
    yield
    tv.rest()
    host.send("call_out", decree=made["view"]["decrees"][0]["id"], player=host.id(names[2]))
    yield
    host.record_hand(names[-1], *names[1:-1], names[0])
    tv.open(server.url, host)
    yield


def picture_of(screens, browser, server, size, columns):
    """Lay the screens out in a grid, each with round corners."""
    width, height = size
    # A table screen is laid out as on a small TV, and then scaled down.
    scale = height / 720 if width > height else 1
    viewport = {"width": round(width / scale), "height": round(height / scale)}
    page, shots = browser.new_page(viewport=viewport), []
    for _ in screens(server, Screen(page)):
        page.wait_for_timeout(6000)  # For buttons to settle or fade.
        shot = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
        shots.append(shot.resize(size, Image.Resampling.LANCZOS))
    corners = Image.new("L", size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *size), 20, fill=255)
    across, down = width + GAP, height + GAP
    whole = Image.new("RGBA", (across * columns - GAP, down * len(shots) // columns - GAP))
    for index, shot in enumerate(shots):
        whole.paste(shot, (index % columns * across, index // columns * down), corners)
    return whole


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_on_path())
        for name, screens, size, columns in (
            ("phones", phone_screens, PHONE, 4),
            ("table", table_screens, TABLE, 2),
        ):
            picture = picture_of(screens, browser, server, size, columns)
            picture.save(CHECKOUT / "docs" / f"{name}.png", optimize=True)
