"""The base classes of events."""

from typing import ClassVar

from msgspec import Struct

from companion.party.state.access import Access, Device
from companion.party.state.game import Game


class Event(Struct, frozen=True, omit_defaults=True, tag_field="event"):
    """A fact in a party's log. It holds outcomes as awarded, so folding it never judges or refuses.

    Tags and field names are the stored format. Never change or reuse one.
    """

    final: ClassVar[bool] = False
    """Whether an entry with this as its primary event can never be undone."""

    @property
    def is_private(self) -> bool:
        """Whether an entry with this as its primary event is neither announced nor undone."""
        return False

    def fold(self, game: Game) -> Game:
        return game

    def fold_access(self, access: Access, device: Device) -> Access:
        """Return who holds which seat and right after this event.

        `device` sent the entry. The log keeps it beside the entry, so that exports leave it out.
        """
        return access


class AccessEvent(Event, frozen=True):
    """An event about devices and their rights, which is no part of the play."""
