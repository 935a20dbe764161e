"""A short evening in Firefox, and in WebKit, which is on every iPhone."""

import pytest
from PIL import Image

from tests.support.driven_screen import DrivenScreen
from tests.support.nights import AWKWARD, play_hands
from tests.support.server import wait_for
from tests.support.socks import socks_proxy
from tests.support.webdriver import Firefox, WebKit

PHONE, LAPTOP = (360, 640), (1280, 720)
GOLD, CREAM = (0xF2, 0xC2, 0x4D), (0xF8, 0xF1, 0xE1)
CHOSEN_CHART_LINE = """
const chosen = document.querySelector(".switcher [aria-pressed=true]");
return getComputedStyle(chosen).textDecorationLine"""
READ_PICTURE = """
const picture = document.querySelector("img.poster");
if (!picture?.complete || !picture.naturalWidth) return null;
const size = { width: picture.naturalWidth, height: picture.naturalHeight };
const canvas = Object.assign(document.createElement("canvas"), size);
canvas.getContext("2d").drawImage(picture, 0, 0);
return canvas.toDataURL().split(",")[1]"""


@pytest.fixture(params=[Firefox, WebKit], ids=lambda engine: engine.name)
def screen(request, server, tmp_path):
    with socks_proxy(server.port) as proxy, request.param(tmp_path, proxy) as browser:
        yield DrivenScreen(browser)


def test_a_short_evening_has_no_script_error(screen, site, host):
    """It is one test, because starting the browser takes as long as the rest."""
    host.start_party(settings={"match_hands": 4})
    party = f"{site}/p/{host.code}"
    screen.open(site, *PHONE)
    assert screen.browser.run("return isSecureContext") is False
    screen.sees("Start a party")
    assert screen.browser.run("return document.scripts[0].src").endswith("/watcher.js")
    screen.look("start")
    check_that_errors_are_noticed(screen)

    join(screen, party)
    host.add_players("Ben", *AWKWARD[:2])
    play_a_hand(screen)
    play_hands(host, ("Ana", "Ben", *AWKWARD[:2]), 2)
    visit_each_tab(screen)
    show_the_table(screen, party)
    host.record_hand("Ana", "Ben", *AWKWARD[:2])
    screen.sees("the match!")
    screen.look("table-podium")
    share_the_recap(screen, party)

    assert not screen.errors()


def check_that_errors_are_noticed(screen):
    assert not screen.errors()
    screen.browser.run("window.setTimeout(window.JSON.parse, 0, 'not JSON')")
    assert wait_for(screen.errors).startswith("error: ")
    screen.browser.run("sessionStorage.removeItem('errors')")


def join(screen, party):
    screen.open(party, *PHONE)
    screen.type("Ana")
    screen.look("join")
    screen.tap("Join")
    screen.tab("Now")


def play_a_hand(screen):
    screen.sees(AWKWARD[1])
    screen.look("lobby")
    screen.tap("Start hand 1")
    screen.tap("I’m out!")
    screen.sees("You’re out, 1st")
    screen.look("hand")
    screen.tap("Ben", among=".tile")
    screen.sees("Ben is out, 2nd.")
    screen.tap(AWKWARD[0], among=".tile")
    screen.sees("won hand 1", "You lead.")
    screen.look("president")


def visit_each_tab(screen):
    screen.tab("Scores")
    screen.sees("PLACE, HAND BY HAND", "EVERY HAND")
    screen.look("scores")
    assert screen.browser.run(CHOSEN_CHART_LINE) == "underline"
    screen.tab("Rules")
    screen.sees("Rule book")
    screen.look("rules")
    screen.tab("Table")
    screen.until("return document.querySelector('input')")
    screen.look("people")
    screen.tap("Ben")
    screen.sees("Take a break")
    screen.look("sheet")
    screen.tap("Close")
    screen.until("return !document.querySelector('dialog')")


def show_the_table(screen, party):
    screen.open(f"{party}/table", *LAPTOP)
    screen.sees("Ana", "Ben", "deals")
    screen.look("table")


def share_the_recap(screen, party):
    screen.open(party, *PHONE)
    screen.sees("the match!")
    screen.look("podium")
    screen.tap("Share the recap")
    screen.sees("Save the picture")
    picture = Image.open(screen.keep("picture", screen.until(READ_PICTURE))).convert("RGB")
    screen.look("share")
    assert picture.width == 1080 < picture.height < 3500
    areas = {colour: count for count, colour in picture.getcolors(2**24)}
    assert min(areas[GOLD], areas[CREAM]) > 50_000
