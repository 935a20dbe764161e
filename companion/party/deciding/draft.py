"""An entry in the making."""

from random import Random

from msgspec import Struct

from companion.party.events.access.folding import access_after
from companion.party.events.base import Event
from companion.party.log import Party
from companion.party.state.access import Device
from companion.party.state.players import PlayerId
from companion.party.state.powers import Powers


class CommandContext(Struct, frozen=True):
    """All that a decision takes from the world outside the party."""

    device: Device
    at: int
    rng: Random


class Draft:
    """The events of one entry as they are decided, and the state after them.

    Events take effect here as they are added. A refusal throws the whole draft away.
    """

    def __init__(self, party: Party, context: CommandContext) -> None:
        self.party = party
        self.context = context
        self.device = context.device
        self.actor: PlayerId | None = party.player_at(context.device)
        self.is_host = context.device in party.access.hosts
        self.game = party.game
        self.access = party.access
        self.events: list[Event] = []
        self.primary_index = 0
        self.tapped = context.at
        """When the sender tapped, which may be long before the command arrived."""

    @property
    def version(self) -> int:
        return self.party.version + 1

    @property
    def powers(self) -> Powers:
        return Powers(self.game, self.context.at)

    def add(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.game = event.fold(self.game)
            self.access = access_after(self.access, (event,), self.device)

    def mark_next_as_primary(self) -> None:
        """Mark the next event as what the sender did. Earlier events only prepare for it."""
        self.primary_index = len(self.events)

    def has(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.events)
