"""The packets that one client has yet to take."""

from collections.abc import Callable
from typing import Any

import gevent
from gevent.queue import Queue


class Outbox(Queue):  # type: ignore[type-arg]
    """Engine.IO's queue for one client, with a limit."""

    def __init__(self, most_packets: int) -> None:
        super().__init__()
        self._most_packets = most_packets
        self.on_full: Callable[[], object] | None = None

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:  # noqa: ANN401
        if item is None or self.qsize() < self._most_packets:  # None marks the end.
            super().put(item, block, timeout)
        elif self.on_full:
            gevent.spawn(self.on_full)  # Later, since a broadcast may be going through its room.
            self.on_full = None
