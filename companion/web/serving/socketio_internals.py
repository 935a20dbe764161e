"""Every use of a private or undocumented name in Flask-SocketIO and the libraries under it.

Each one enforces a limit in docs/promises.md for which those libraries have no option.
pyproject.toml holds the three libraries to one minor version. Before allowing a later one, run
tests/web/test_socket_limits.py, which has a test for each method here.
"""

from collections.abc import Callable
from functools import partial

from flask_socketio import SocketIO
from socketio import Server

from companion.web.serving.outbox import Outbox
from companion.web.serving.websocket import WebSocket


def server_under(sockets: SocketIO) -> Server:
    """Return the Socket.IO server that Flask-SocketIO has made."""
    return sockets.server  # type: ignore[attr-defined]


class Engine:
    """The Engine.IO server under a Socket.IO server. It knows clients that have not joined yet."""

    def __init__(self, server: Server) -> None:
        self._engine = server.eio

    def limit_buffers(self) -> None:
        """Use our WebSocket and our queue. The library's own hold any amount for one client."""
        self._engine._async = {**self._engine._async, "websocket": WebSocket, "queue": Outbox}

    def intercept(self, event: str, handler: Callable[..., None]) -> None:
        """Give an event to `handler`, with Socket.IO's own handler as its first argument."""
        self._engine.on(event, partial(handler, self._engine.handlers[event]))

    def outbox_of(self, sid: str) -> Outbox:
        outbox: Outbox = self._engine.sockets[sid].queue
        return outbox

    def drop(self, sid: str) -> None:
        """Close a client now. The public `disconnect` waits until it has read all that was sent."""
        if client := self._engine.sockets.pop(sid, None):
            client.close(wait=False)
