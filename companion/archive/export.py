"""`export.json`: the party's log, without what is secret or one player's own business."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from companion.party.events.penalties import DrinkChosen
from companion.party.events.play import TradeFinished
from companion.party.game import Game
from companion.party.ledger import Choice
from companion.party.log import AnyEvent, Entry, Party, Sent
from companion.patience import Pause, never_pause

FORMAT = "president-companion"
FORMAT_VERSION = 1
"""It rises whenever an entry can hold something that the last release would not understand."""


def export_of(log: Sequence[Sent], pause: Pause = never_pause) -> bytes:
    """One entry to a line, so that it can be read and compared."""
    entries = b",\n".join(map(msgspec.json.encode, _public_entries(log, pause)))
    head = {"format": FORMAT, "format_version": FORMAT_VERSION, "entry_count": len(log)}
    return b'%b,"entries":[\n%b\n]}\n' % (msgspec.json.encode(head)[:-1], entries)


def without_drink(event: AnyEvent) -> AnyEvent:
    """The event stays, so that the entries keep their numbers."""
    return DrinkChosen(event.player, Choice()) if isinstance(event, DrinkChosen) else event


def _public_entries(log: Sequence[Sent], pause: Pause) -> Iterator[Entry]:
    game, final = Game(), Party().after_all(log, pause).game
    for entry, _device in log:
        events = []
        for event in entry.events:
            sealed = isinstance(event, TradeFinished) and final.is_sealed(game.hand.number)
            events.append(replace(event, cards=()) if sealed else without_drink(event))
            game = event.fold(game)
        yield replace(entry, events=tuple(events))
        pause()
