"""Describes the log's entries in sentences. None is stored, so the wording can change."""

from companion.common.messages import Text, paragraph, say
from companion.party.events.access.devices import HostDismissed, HostMade
from companion.party.events.base import Event
from companion.party.events.hands.play import PresidentFell, RoseUp
from companion.party.events.hands.scoring import HandScored
from companion.party.events.matches import MatchEnded, MatchReopened
from companion.party.events.penalties import Penalised
from companion.party.events.ranks import RanksChanged
from companion.party.events.roster import Seated, StatusChanged
from companion.party.events.undo import Undone
from companion.party.log import Party, Step
from companion.views.narration import (  # noqa: F401  # Each registers its topic's events.
    access,
    decrees,
    hands,
    matches,
    penalties,
    ranks,
    roster,
    rules,
)
from companion.views.narration.base import tell
from companion.views.narration.hands import what_an_undo_leaves, what_stands


def narrate(party: Party, step: Step) -> Text:
    primary_event = step.primary_event
    if isinstance(primary_event, Undone):
        undone = party.step(primary_event.entry)
        if undone is None:
            return say("Undone.")
        # Translators: {sentence} is the whole sentence that told of what has now been undone.
        what = say("Undone: {sentence}", sentence=tell(undone.primary_event, undone))
        return paragraph(what, what_an_undo_leaves(step, undone))
    consequences = (
        tell(event, step)
        for event in step.entry.events
        if event is not primary_event and _is_news(event, step)
    )
    return paragraph(tell(primary_event, step), what_stands(step), *consequences)


def _is_news(event: Event, step: Step) -> bool:
    match event:
        case HandScored():
            return event.hand == step.before.hand.number or isinstance(
                step.primary_event, StatusChanged
            )
        case MatchEnded():
            return step.after.over and not step.after.ended
        case Penalised():
            return event.cause.reason in ("rank", "forfeit")
        case Seated():
            return bool(event.movers) and step.after.hand.movers != step.before.hand.movers
        case RanksChanged():
            return event.cause in ("impeachment", "reversal", "new_set")
    return isinstance(event, HostMade | HostDismissed | PresidentFell | RoseUp | MatchReopened)
