"""The event that marks an entry as undone."""

from companion.party.events.base import Event


class Undone(Event, frozen=True, tag="undone"):
    """An entry was taken back. The other events in this entry reverse what it did."""

    entry: int
    final = True
