"""The timeline: everything that happened and who recorded it, a page at a time."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec import Struct

from companion.common.messages import Text, paragraph, say, say_as, series, verbatim
from companion.common.refusals import Refusal
from companion.common.scheduling import Pause, never_pause
from companion.party.commands.undo import Undo
from companion.party.decide import decide
from companion.party.deciding.draft import CommandContext
from companion.party.events.access.devices import SeatClaimed, SeatTaken
from companion.party.events.hands.play import TradeFinished
from companion.party.events.undo import Undone
from companion.party.log import Party, Sent, Step
from companion.party.state.access import Device
from companion.party.state.game import Game
from companion.rules.faces import face
from companion.views.narration import narrate
from companion.views.narration.news import timeline_steps

LENGTH = 60


class Item(Struct):
    entry: int
    at: int
    text: Text
    by: Text
    undone: bool
    undoable: bool


def timeline_of(party: Party, device: Device, pause: Pause = never_pause) -> list[Item]:
    """Return the latest page of the timeline."""
    undone = {step.entry.version for step in party.recent if step.undone}
    return [*_page(party, party, undone, device, pause)]


def earlier_timeline(
    party: Party, device: Device, log: Iterable[Sent], before: int, pause: Pause
) -> list[Item]:
    """Return the page before entry `before`. The log is read once, and not kept."""
    then, undone = Party(), set[int]()
    for entry, sender in log:
        undone.update(event.entry for event in entry.events if isinstance(event, Undone))
        if entry.version < before:
            then = then.after(entry, sender)
        pause()
    return [*_page(party, then, undone, device, pause)]


def _page(
    party: Party, then: Party, undone: set[int], device: Device, pause: Pause
) -> Iterator[Item]:
    """Yield a page's items, latest first. `then` is the party as of the page's latest entry."""
    for step in reversed(timeline_steps(then, LENGTH)):
        yield Item(
            step.entry.version,
            step.entry.at,
            paragraph(narrate(then, step), _unsealed_cards(party.game, step)),
            _recorder(party.game, step),
            step.entry.version in undone,
            is_undoable(party, device, step.entry.version),
        )
        pause()


def is_undoable(party: Party, device: Device, entry: int) -> bool:
    """Return whether this device could undo an entry, by trying it without saving the result."""
    context = CommandContext(device, party.recent[-1].entry.at, Random(0))
    try:
        return decide(party, Undo(id="trial", entry=entry), context) is not None
    except Refusal:
        return False


def _unsealed_cards(game: Game, step: Step) -> Text | None:
    primary_event = step.primary_event
    if not (isinstance(primary_event, TradeFinished) and primary_event.cards):
        return None
    if game.is_sealed(step.before.hand.serial):
        return say("The cards are sealed until the hand ends.")
    cards = series(face(card, step.before.settings.deck) for card in primary_event.cards)
    return say("The cards: {cards}.", cards=cards)


def _recorder(game: Game, step: Step) -> Text:
    actor, primary_event = step.entry.actor, step.primary_event
    if actor is None and isinstance(primary_event, SeatTaken):
        actor = primary_event.player
    if actor is None and isinstance(primary_event, SeatClaimed):
        return say_as("recorded by", "a new phone")
    if actor is None:
        return say_as("recorded by", "a host")
    if step.entry.by_host:
        return say_as("recorded by", "a host, for {name}", name=game.name(actor))
    return verbatim(game.name(actor))
