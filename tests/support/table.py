"""A party in memory, driven by name, so that a test reads like an evening."""

import json
from contextlib import contextmanager
from random import Random

import msgspec
import pytest

from companion.archive.importing import imported
from companion.common.refusals import Refusal
from companion.party.commands import read_command
from companion.party.decide import decide
from companion.party.deciding.draft import CommandContext
from companion.party.founding import founding
from companion.party.log import Entry, Party
from companion.party.reunion import reunion
from companion.rules.rule_sets import RuleSet, chosen_settings
from companion.views.live.view import view_of
from companion.views.live.you import you_of
from tests.support.english import english
from tests.support.whole_files import export_of

LAPTOP = "the host's laptop"
IMPORTER = "the importer's laptop"


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert saying in english(caught.value.message)


class Table:
    """Each player's phone is a device called by their name. Commands come from the laptop."""

    def __init__(self, preset="classic", **settings):
        self.now = 0
        self.rng = Random(7)
        self.log = []
        self.party = Party()
        self.record_entry(
            founding(RuleSet(None, preset, chosen_settings(preset, settings)), 0), LAPTOP
        )

    def seat(self, *names, **settings):
        if settings:
            self.send("set_rules", settings=settings)
        for name in names:
            self.send("join", by=name, name=name)

    def send(self, type, by=LAPTOP, after_ms=60_000, **fields):
        """Give the entry made, or None. Players may be given by name."""
        self.now += after_ms
        command = {"id": "tap", "type": type, "hand": self.game.shown_hand}
        for key, value in fields.items():
            named = key in ("player", "president", "order", "as_")
            command[key.rstrip("_")] = self.id(value) if named else value
        context = CommandContext(by, self.now, self.rng)
        entry = decide(self.party, read_command(json.dumps(command).encode()), context)
        return entry and self.record_entry(entry, by)

    def go_out(self, *names):
        return [self.send("go_out", player=name) for name in names][-1]

    def play_hand(self, *finishers):
        self.send("start_hand")
        hands = len(self.game.past)
        entry = self.go_out(*finishers)
        assert len(self.game.past) == hands + 1, "the hand should have ended"
        return entry

    def decree(self, by, **fields):
        """Give the new decree's id."""
        self.send("decree", by=by, **fields)
        return self.view.decrees[-1].id

    def undo(self, entry=None, by=LAPTOP):
        return self.send("undo", by=by, entry=entry or self.party.version)

    def stored(self):
        return [(msgspec.json.decode(stored, type=Entry), device) for stored, device in self.log]

    def replayed(self):
        """The party as a restarted server would read it from the stored form."""
        return Party().after_all(self.stored())

    def export(self):
        return export_of(self.stored())

    def imported_log(self, file=None):
        return imported(self.export() if file is None else file, IMPORTER, self.now)

    def imported(self, file=None):
        """The party as another server would read it from its export."""
        return Party().after_all(self.imported_log(file))

    def played_again(self, by=LAPTOP, merged=lambda person: person):
        """The crew's next party."""
        table = Table()
        table.now, table.log, table.party = self.now + 1, [], Party()
        for sent in reunion(self.party, by, table.now, merged):
            table.record_entry(*sent)
        return table

    @property
    def game(self):
        return self.party.game

    @property
    def view(self):
        return view_of("BCDFGH", self.party)

    def you(self, device):
        return you_of(self.party, device)

    def id(self, name):
        if isinstance(name, list | tuple):
            return [self.id(each) for each in name]
        return next((each.id for each in self.game.guests if each.name == name), name)

    def names(self, players):
        return [self.game.name(player) for player in players]

    def player(self, name):
        return next(each for each in self.view.players if each.name == name)

    def ranks(self):
        ranked = [each for each in self.view.players if each.place]
        return [each.name for each in sorted(ranked, key=lambda each: each.place)]

    def points(self):
        return {each.name: each.points for each in self.view.players}

    def penalties(self):
        return {each.name: each.penalties for each in self.view.players if each.penalties}

    def had(self, name):
        """The player's sips and marks, whoever may know them."""
        total = self.game.ledger.total_of(self.id(name))
        return total.sips, total.marks

    def glass(self, name, device=None):
        """What a device, or else the player's first phone, is told of the player's glass."""
        return self.you(device or name).glasses.get(self.id(name))

    def seating(self):
        return self.names(self.view.seating)

    def out(self):
        return self.names(self.view.out)

    def trades(self):
        return [(*self.names([t.low, t.high]), t.count) for t in self.view.trades]

    def todo(self, name):
        return english(self.player(name).todo)

    def briefing(self, topic):
        return [english(line.text) for line in self.view.screen.briefing if line.topic == topic]

    def last_news(self):
        return english(self.view.log[-1].text)

    def record_entry(self, entry, device):
        self.log.append((msgspec.json.encode(entry), device))
        self.party = self.party.after(entry, device)
        return entry.version
