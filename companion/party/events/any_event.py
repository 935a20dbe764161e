"""Every kind of event, as the union that an entry is decoded with."""

from typing import TYPE_CHECKING

from companion.common.tagged import tagged_kinds, union_of
from companion.party.events.base import Event

EVENTS = tagged_kinds(Event, "companion.party.events")

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = union_of(EVENTS)
