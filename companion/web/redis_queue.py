"""Telling the other processes, through Redis. Nothing waits for it, or fails with it."""

from contextlib import suppress
from typing import Any

import gevent
from gevent.queue import Full, Queue
from socketio import RedisManager

MOST_WAITING = 1000


def redis_options() -> dict[str, Any]:
    """Fail at once: the library's own retries would hold a command up for seconds."""
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    return {"retry": Retry(NoBackoff(), 0), "socket_connect_timeout": 1}


class RedisQueue(RedisManager):  # type: ignore[misc]
    def __init__(self, url: str) -> None:
        # The subscriber waits for ever, and keep-alives tell it if Redis has gone.
        listening = {"socket_timeout": None, "socket_keepalive": True}
        super().__init__(url, channel="companion", redis_options=redis_options() | listening)
        self._outgoing: Queue[object] = Queue(MOST_WAITING)
        gevent.spawn(self._send_in_order)

    def _publish(self, data: object) -> None:
        with suppress(Full):  # Phones ask for what they missed.
            self._outgoing.put_nowait(data)

    def _send_in_order(self) -> None:
        while True:
            super()._publish(self._outgoing.get())
