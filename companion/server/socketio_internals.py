"""Every use of a private or undocumented name in Flask-SocketIO and the libraries under it.

Each one enforces a limit in docs/reference/promises.md that they have no option for.
pyproject.toml holds the three libraries to one minor version. Before allowing a later one, run
tests/web/test_socket_limits.py and test_pings.py, which have a test for each method here.
"""

import time
from collections.abc import Callable
from functools import partial

import gevent
from engineio.packet import PING, Packet
from flask_socketio import SocketIO
from socketio import Server

from companion.server.packet_queue import PacketQueue
from companion.server.websocket import WebSocket


def server_under(sockets: SocketIO) -> Server:
    """Return the Socket.IO server that Flask-SocketIO has made."""
    return sockets.server  # type: ignore[attr-defined]


class Engine:
    """The Engine.IO server under a Socket.IO server. It knows clients that have not joined yet."""

    def __init__(self, server: Server) -> None:
        self._engine = server.eio
        self._next_pings: dict[str, gevent.Greenlet[..., None]] = {}

    def limit_buffers(self) -> None:
        """Use our WebSocket and our queue. The library's own hold any amount for one client."""
        self._engine._async = {**self._engine._async, "websocket": WebSocket, "queue": PacketQueue}

    def intercept(self, event: str, handler: Callable[..., None]) -> None:
        """Give an event to `handler`, with Socket.IO's own handler as its first argument."""
        self._engine.on(event, partial(handler, self._engine.handlers[event]))

    def queue_of(self, sid: str) -> PacketQueue:
        queue: PacketQueue = self._engine.sockets[sid].queue
        return queue

    def start_pinging(self, sid: str) -> None:
        """Ping a client from a timer that can be cancelled.

        The library sleeps in a greenlet, which costs about 25 kB and outlives its client by 25 s.
        """
        client = self._engine.sockets[sid]

        def ping() -> None:
            client.last_ping = time.time()
            client.send(Packet(PING))

        def schedule_ping() -> None:
            if client.last_ping and not client.closing:  # An unasked pong schedules nothing.
                client.last_ping = None
                self._next_pings[sid] = gevent.spawn_later(self._engine.ping_interval, ping)

        client.schedule_ping = schedule_ping

    def stop_pinging(self, sid: str) -> None:
        if (next_ping := self._next_pings.pop(sid, None)) is not None:
            next_ping.kill(block=False)

    def drop(self, sid: str) -> None:
        """Close a client now. The public `disconnect` waits until it has read all that was sent."""
        if client := self._engine.sockets.pop(sid, None):
            client.close(wait=False)
