"""Messy evenings, played against a model of a table with real cards."""

from collections import Counter

import pytest

from companion.common.refusals import Refusal
from companion.services.clock import Clock
from tests.support.english import english
from tests.support.real_table import PHONES, RealTable
from tests.support.table import Table

SEEDS = range(150)
HANDS = 8


class Phones:
    """Sends what our pages would, each phone going by the last view that it had."""

    def __init__(self, real):
        self.real, self.table, self.heard = real, Table(**real.settings), Counter()
        self.table.seat(*PHONES)
        for name in real.present[len(PHONES) :]:
            self.table.send("add_player", name=name)
        self._offline, self._fixes = {}, []
        self._elapsed, self._put_back = self.table.now / 1000, 0
        self._clock = Clock(lambda: self._elapsed - self._put_back, lambda: self._elapsed)

    def wait(self, seconds):
        self._elapsed += seconds
        self.table.now = self._clock()

    def put_clock_back(self, whose):
        """A phone goes by the server's clock, so only that one can matter here."""
        self._put_back += 60 * (whose == "the server")

    def go_out(self, phone, name):
        self._tap(phone, "go_out", player=name)

    def go_out_on_own_phone(self, name):
        self.go_out(name, name)

    def foul(self, phone, name):
        self._tap(phone, "foul", player=name)

    def leave(self, phone, name, dealt):
        asked = "ask_if_dealt" in self._view(phone).screen.can
        self._tap(phone, "sit_out", player=name, **{"dealt": dealt} if asked else {})

    def arrive(self, phone, name, dealt):
        screen = self._view(phone).screen
        asked = "ask_if_dealt" in screen.can and self.table.now >= (screen.gathering_until or 0)
        answer = {"dealt": dealt} if asked else {}
        if self.table.id(name) == name:
            self._tap(phone, "add_player", name=name, **answer)
        else:
            self._tap(phone, "sit_in", player=name, **answer)

    def undo(self, phone):
        self._tap(phone, "undo", entry=self._view(phone).log[-1].entry)

    def enter_forgotten_hand(self, phone, order):
        self._tap(phone, "record_hand", order=order, earlier=True, any_players=True)

    def take_up(self, phone, slip):
        """Tap the offer with these words, and return whether there was one."""
        offers = (each for each in self._view(phone).screen.slips if english(each.label) == slip)
        if offer := next(offers, None):
            self._tap(phone, offer.type, player=offer.player)
        return bool(offer)

    def shows_holding(self, phone, name, hand):
        view = self._view(phone)
        return view.hand == hand and not view.screen.seats[self.table.id(name)].exit

    def has_ended(self, hand):
        return self.table.game.match.hands >= hand

    def disconnect(self, phone):
        self._offline.setdefault(phone, (self.table.view, []))

    def reconnect(self, phone):
        for tap in self._offline.pop(phone)[1]:
            self._deliver(phone, *tap)

    def accept_fixes(self):
        while self._fixes:
            self._deliver(*self._fixes.pop(0))

    def stop_server(self):
        for phone in PHONES:
            self.disconnect(phone)

    def start_server(self):
        self.table.party = self.table.replayed()

    def _view(self, phone):
        return self._offline[phone][0] if phone in self._offline else self.table.view

    def _tap(self, phone, type, **fields):
        self.wait(2)
        tap = (
            type,
            fields | {"hand": self._view(phone).hand, "at": self.table.now},
            self.real.number,
        )
        if phone in self._offline:
            self._offline[phone][1].append(tap)
        else:
            self._deliver(phone, *tap)

    def _deliver(self, phone, type, fields, real_hand):
        self.wait(0.01)
        try:
            entry = self.table.send(type, by=phone, after_ms=0, **fields)
        except Refusal as refusal:
            fix = refusal.details.get("fix")
            self.heard["a fix" if fix else refusal.code] += 1
            if fix:
                self._fixes.append((phone, fix.pop("type"), fix, real_hand))
        else:
            if type == "go_out" and entry is None:
                self._check_that_it_was_a_repeat(fields["player"], real_hand)

    def _check_that_it_was_a_repeat(self, player, real_hand):
        self.heard["a repeat"] += 1
        game = self.table.game
        hand = game.hand_numbered(real_hand - bool(self.real.forgotten))
        assert self.table.id(player) in hand.exits.out


def play(seed):
    real = RealTable(seed)
    phones = Phones(real)
    for points in real.play(phones, HANDS):
        assert +Counter(phones.table.points()) == +Counter(points)
    return real, phones


@pytest.mark.parametrize("seed", SEEDS)
def test_the_points_are_those_of_the_real_table(seed):
    table = play(seed)[1].table
    assert table.game.match.hands == HANDS
    assert table.imported().game.past == table.replayed().game.past == table.game.past


def test_the_evenings_are_as_messy_as_they_should_be():
    seen = sum((real.seen + phones.heard for real, phones in map(play, SEEDS)), Counter())
    troubles = {
        *("arrive", "leave", "restart", "enter_forgotten_hand"),
        *("go_out waited", "foul waited", "leave waited", "tapped for an offline phone"),
        *("a fix", "overtaken", "a repeat", "a false uprising", "a clock put back"),
        *("missed a hand's end", "was not dealt in"),
    }
    assert troubles - {*seen} == set()
