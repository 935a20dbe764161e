"""The packets that one client has yet to take."""

from collections.abc import Callable

import gevent
from gevent.queue import Queue

MOST_PACKETS_UNSENT = 500


class PacketQueue(Queue):  # type: ignore[type-arg]
    """Engine.IO's queue for one client. When it is full, it calls `on_full` and takes no more."""

    def __init__(self) -> None:
        super().__init__()
        self.on_full: Callable[[], object] | None = None

    def put(self, item: object, block: bool = True, timeout: float | None = None) -> None:
        if item is None or self.qsize() < MOST_PACKETS_UNSENT:  # None marks the end.
            super().put(item, block, timeout)
        elif self.on_full:
            gevent.spawn(self.on_full)  # Later, since a broadcast may be going through its room.
            self.on_full = None
