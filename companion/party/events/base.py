from typing import ClassVar

from msgspec import Struct

from companion.party.state.access import Access, Device
from companion.party.state.game import Game


class Event(Struct, frozen=True, omit_defaults=True, tag_field="event"):
    """A fact. Folding it in never refuses and never judges: outcomes are stored as awarded.

    Tags and field names are the stored format. Never change or reuse one.
    """

    final: ClassVar[bool] = False
    """An entry that does this is never undone."""

    @property
    def is_private(self) -> bool:
        """An entry that does this is never announced, and never undone."""
        return False

    def fold(self, game: Game) -> Game:
        return game

    def fold_access(self, access: Access, device: Device) -> Access:
        """Return who holds which seat and right after this event.

        `device` sent the entry. It is kept beside the entry, so that exports leave it out.
        """
        return access


class AccessEvent(Event, frozen=True):
    """An event about devices and their rights, which is no part of the play."""
