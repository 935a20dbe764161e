"""Some of the messy evenings, through real browsers, real Wi-Fi drops and real restarts."""

import re
import time
from collections import Counter
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.proxy import Proxy
from tests.support.real_table import PHONES, SECONDS_TO_DEAL, RealTable
from tests.support.server import wait_for

SEEDS = (275, 288, 136)
"""Between them, these have every kind of trouble."""
HANDS = 3
BETWEEN_TAPS = 1.5
"""Waiting taps are put in order by each phone's idea of the time, which is not good for less."""
PUT_CLOCK_BACK = "{ const { now } = Date; Date.now = () => now() - 60_000; }"


class Browsers:
    """Does on a phone's screen what the real table asks of it."""

    def __init__(self, real, server, new_phone, stack):
        self.server, self.host = server, Client(server.url)
        self.server_is_down = False
        self.host.start_party(settings=real.settings)
        self.wifi = {name: stack.enter_context(Proxy()) for name in PHONES}
        self.screens = {}
        for name, wifi in self.wifi.items():
            wifi.target = server.port
            url = f"http://party.test:{wifi.port}/p/{self.host.code}"
            self.screens[name] = new_phone().join(url, name)
        self.host.add_players(*real.present[len(PHONES) :])
        self._settle()

    def wait(self, seconds):
        """Only a phone that missed the last hand's end needs the deal to take real time."""
        if any(wifi.down for wifi in self.wifi.values()):
            time.sleep(SECONDS_TO_DEAL)

    def put_clock_back(self, whose):
        """The server's clock is this machine's, which a test must leave alone."""
        if whose in self.screens:
            self.screens[whose].page.evaluate(PUT_CLOCK_BACK)

    def go_out(self, phone, name):
        self.screens[phone].tap_name(name)
        self.screens[phone].confirm_under_way()
        self._settle()

    def go_out_on_own_phone(self, name):
        self.screens[name].tap("I’m out!")
        self._settle()

    def foul(self, phone, name):
        screen = self.screens[phone]
        screen.tap("Call")
        screen.sees("Who fouled?")
        if screen.top.get_by_role("button", name="This hand").count():
            screen.tap("This hand")
        screen.answer("Who fouled?", name)
        self._settle()

    def leave(self, phone, name, dealt):
        self._come_or_go(phone, name, "Take a break", dealt)

    def arrive(self, phone, name, dealt):
        self._come_or_go(phone, name, "Sit back in", dealt)

    def undo(self, phone):
        self.screens[phone].tap("Undo")
        self._settle()

    def enter_forgotten_hand(self, phone, order):
        screen = self.screens[phone]
        screen.call("Lost track?")
        screen.tap("Enter a whole hand")
        screen.sees(re.compile("Just before this one|It is the latest hand"))
        is_dealt = screen.top.get_by_role("button", name="Just before this one").count()
        screen.tap("Just before this one" if is_dealt else "It is the latest hand")
        screen.tap("Change who played")
        for chip in screen.top.locator("fieldset .chip").all():
            if (chip.get_attribute("aria-pressed") == "true") != (chip.inner_text() in order):
                chip.click()
        for name in order[:-1]:
            screen.tap_name(name)
        screen.tap("Score this hand")
        self._settle()

    def take_up(self, phone, slip):
        label = slip.partition(" ")[0]
        if offered := any(label in each["label"] for each in self.host.view()["screen"]["slips"]):
            self.screens[phone].tap(slip)
            self._settle()
        return offered

    def has_ended(self, hand):
        return not self.server_is_down and self.host.view()["hand"] > hand

    def shows_holding(self, phone, name, hand):
        view = self.host.view()
        return view["hand"] == hand and "exit" not in view["screen"]["seats"][self.host.id(name)]

    def disconnect(self, phone):
        self.wifi[phone].down = True

    def reconnect(self, phone):
        self.wifi[phone].down = False
        self._settle()

    def accept_fixes(self):
        for name, screen in self.screens.items():
            while not self.wifi[name].down and (refusal := screen.page.locator(".refusal")).count():
                refusal.get_by_role("button", name=re.compile("Fix the hand|OK")).click()
                self._settle()

    def stop_server(self):
        for phone in PHONES:
            self.disconnect(phone)
        self.server.kill()
        self.server_is_down = True

    def start_server(self):
        self.server.start()
        self.server_is_down = False

    def _come_or_go(self, phone, name, option, dealt):
        screen = self.screens[phone]
        screen.tab("Table")
        expect(screen.page.get_by_label("Their name")).to_be_visible()
        if screen.page.locator(".row.option").get_by_text(name, exact=True).count():
            screen.tap_name(name)
            screen.tap(option)
        else:
            screen.type("Their name", name)
            screen.tap("Add")
        if screen.page.get_by_role("dialog", name="Are the cards dealt?").count():
            screen.tap("Yes, they are dealt" if dealt else "Not yet")
        screen.tab("Now")
        self._settle()

    def _settle(self):
        """Wait until each phone that has the network has sent its taps and is current."""
        online = [self.screens[name].page for name in PHONES if not self.wifi[name].down]
        for page in online:
            key = f"outbox:{self.host.code}"
            wait_for(lambda: page.evaluate("key => localStorage[key] ?? '[]'", key) == "[]")  # noqa: B023
        for page in online:
            expect(page.locator(".offline")).to_have_count(0)
            expect(page.locator(".news-text")).to_contain_text(self.host.view()["log"][-1]["text"])
        time.sleep(BETWEEN_TAPS)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.long
@pytest.mark.tap_guards
def test_the_points_are_those_of_the_real_table(seed, own_server, new_phone):
    real = RealTable(seed)
    with ExitStack() as stack:
        browsers = Browsers(real, own_server, new_phone, stack)
        for points in real.play(browsers, HANDS):
            screen = browsers.screens[PHONES[0]]
            screen.tab("Scores")
            assert +Counter(screen.points()) == +Counter(points)
            screen.tab("Now")
