"""A longer stretch of the log than the view carries, for one device."""

from random import Random

from msgspec import Struct

from companion.party.access import Device
from companion.party.commands.undoing import Undo
from companion.party.decide import decide
from companion.party.draft import Occasion
from companion.party.log import Party
from companion.rules.refusals import Refusal
from companion.views.narration import narrate, public_steps

LENGTH = 60


class Item(Struct):
    entry: int
    text: str
    undone: bool
    undoable: bool


def journal_of(party: Party, device: Device) -> list[Item]:
    """Latest first. Each undo is tried and thrown away, so only those that work are offered."""
    occasion = Occasion(device, party.recent[-1].entry.at, Random(0))

    def undoable(entry: int) -> bool:
        try:
            return decide(party, Undo(id="trial", entry=entry), occasion) is not None
        except Refusal:
            return False

    return [
        Item(step.entry.version, narrate(party, step), step.undone, undoable(step.entry.version))
        for step in reversed(public_steps(party, LENGTH))
    ]
