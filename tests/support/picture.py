"""Makes the README's picture from the running product: `python -m tests.support.picture`."""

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

WIDTH, HEIGHT, GAP, SCALE = 360, 680, 16, 1


def screens(server, phone):
    """Stops at each screen that is to be shown."""
    host, names = Client(server.url), CROWD[:6]
    host.start_party(settings={"match_hands": 8})
    phone.join(f"{server.url}/p/{host.code}", names[0])
    host.add_players(*names[1:])
    play_hands(host, names, 4, seed=5)
    host.record_hand(*names)
    phone.sees("Won hand 5")
    yield
    host.send("go_out", player=host.id(names[2]))
    phone.sees("Out 1st")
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


def side_by_side(pictures):
    size, step = (WIDTH * SCALE, HEIGHT * SCALE), (WIDTH + GAP) * SCALE
    corners = Image.new("L", size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *size), 20 * SCALE, fill=255)
    whole = Image.new("RGBA", (step * len(pictures) - GAP * SCALE, size[1]))
    for index, picture in enumerate(pictures):
        whole.paste(Image.open(io.BytesIO(picture)), (index * step, 0), corners)
    return whole


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_on_path())
        page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE
        )
        pictures = []
        for _ in screens(server, Screen(page)):
            page.wait_for_timeout(4500)  # For buttons to settle, and moments to pass.
            pictures.append(page.screenshot(animations="disabled"))
        side_by_side(pictures).save(CHECKOUT / "docs" / "phones.png", optimize=True)
