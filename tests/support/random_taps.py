"""Picks what a host's phone taps next in a random evening."""

import itertools

NEWCOMERS = ("Flo", "Gus", "Hal")


class RandomTaps:
    """Each choice is a function of a `Screen`, so that several phones can be given the same one."""

    def __init__(self, rng):
        self._rng = rng
        self._numbers = itertools.count(1)
        # The server merges some calls that come close together, so each is made only once.
        self._called = set()

    def next(self, view):
        """Return a name for the choice, and the choice."""
        names = {player["id"]: player["name"] for player in view["players"]}
        by_phase = {"playing": self._in_play, "over": self._at_the_end}
        choices = by_phase.get(view["phase"], self._between_hands)(view, names)
        choices = [each for each in choices if each[0] not in self._called]
        name, _, choice = self._rng.choices(choices, [weight for _, weight, _ in choices])[0]
        if name.startswith(("social", "breach", "vote")):
            self._called.add(name)
        return name, choice

    def _in_play(self, view, names):
        screen, pick = view["screen"], self._rng.choice
        holding = [names[id] for id in screen["dealt_in"] if not screen["seats"][id].get("exit")]
        one, other = pick(holding), names[pick(view["seating"])]
        yield "out", 9, lambda phone: phone.tap_name(one)
        yield "foul", 1, lambda phone: phone.call_on("Who fouled?", one)
        yield "social", 1, lambda phone: phone.call("Social!")
        if "Ana" in holding:
            yield "I’m out", 2, _taps("I’m out!")
            yield "pass", 1, lambda phone: phone.call("I passed")
        if view["out"] and view["log"][-1]["undoers"] is not None:
            yield "undo", 1, _taps("Undo")
        if len(view["out"]) > 1:
            second = names[view["out"][1]]
            yield (
                "reorder",
                2,
                _taps("Call", "Fix the order", f"Move {second} up", "Save the order"),
            )
        for id, decree in screen["power"]["decrees"].items():
            if names.get(decree.get("exempt")) != other:
                yield f"breach {id} {other}", 2, _breach(decree["name"], other)

    def _between_hands(self, view, names):
        screen = view["screen"]
        if view["phase"] == "lobby":
            yield "start", 3, _taps("Start hand")
            return
        yield "start", 3, lambda phone: phone.start_hand()
        if screen["power"]["holders"]["right"]:
            yield "decree", 9, _own_decree(f"Hop {next(self._numbers)} times")
        if "impeach" in screen["can"]:
            yield f"vote {screen['term']}", 2, _vote(view)
        absent = [each["name"] for each in view["players"] if each["status"] == "away"]
        if absent:
            yield "back", 2, _coming_or_going(f"Back in: {absent[0]}", view)
        elif len(view["seating"]) > 3:
            name = self._rng.choice([names[id] for id in view["seating"] if names[id] != "Ana"])
            yield "break", 2, _coming_or_going(f"Break for {name}", view)
        if spare := [name for name in NEWCOMERS if name not in names.values()]:
            yield "add", 2, _adding(spare[0], view)
        if screen["last_hand"]:
            yield "end", 1, _taps("Menu", "Finish", "End the match")

    def _at_the_end(self, view, names):
        yield "again", 1, lambda phone: phone.page.locator(".main-button").click()


def _taps(*buttons):
    def choice(phone):
        for button in buttons:
            phone.tap(button)

    return choice


def _vote(view):
    screen = view["screen"]
    decides = len(screen["votes"]) + 1 >= screen["votes_needed"] and "ask_if_dealt" in screen["can"]
    return _taps("Call", "Impeach", "Hand raised", *["Not yet"] * decides, "Close")


def _breach(decree, name):
    def choice(phone):
        phone.tap(decree)
        phone.tap_name(name)

    return choice


def _own_decree(words):
    def choice(phone):
        _taps("Make a rule", "Write my own")(phone)
        phone.type("Your rule", words)
        phone.tap("So be it")

    return choice


def _answer_if_asked(phone, view):
    if "ask_if_dealt" in view["screen"]["can"]:
        phone.tap("Not yet")


def _coming_or_going(button, view):
    def choice(phone):
        phone.tab("Table")
        phone.tap(button)
        _answer_if_asked(phone, view)

    return choice


def _adding(name, view):
    def choice(phone):
        phone.tab("Table")
        phone.type("Their name", name)
        phone.tap("Add")
        _answer_if_asked(phone, view)
        phone.tab("Now")

    return choice
