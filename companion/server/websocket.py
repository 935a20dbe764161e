"""The WebSocket under Engine.IO.

Engine.IO's own reads ahead without limit. This one reads only when the next message is wanted, so
a flood waits in its sender's buffers, and it measures a message while that is still arriving.
"""

import errno
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BufferedReader
from wsgiref.types import StartResponse, WSGIEnvironment

from gevent.lock import Semaphore
from wsproto import ConnectionType, WSConnection
from wsproto.connection import Connection
from wsproto.events import (
    AcceptConnection,
    BytesMessage,
    CloseConnection,
    Event,
    Message,
    Ping,
    TextMessage,
)
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import LocalProtocolError

from companion.server import connections
from companion.server.yielding import take_turns
from companion.web.middleware.security import MOST_BYTES_READ

READ_BYTES = 4096
_KEY = re.compile(r"[A-Za-z0-9+/]{22}==")
_PACKET = re.compile(r"4|(1|2probe|3|5)\Z")  # A message; or close, probe, pong or upgrade.


def is_handshake(environ: WSGIEnvironment) -> bool:
    wishes = [each.strip() for each in environ.get("HTTP_CONNECTION", "").lower().split(",")]
    return (
        environ["REQUEST_METHOD"] == "GET"
        and "upgrade" in wishes
        and environ.get("HTTP_UPGRADE", "").lower() == "websocket"
        and environ.get("HTTP_SEC_WEBSOCKET_VERSION") == "13"
        and _KEY.fullmatch(environ.get("HTTP_SEC_WEBSOCKET_KEY", "")) is not None
    )


class WebSocket:
    """A WSGI app for one WebSocket, which offers Engine.IO `wait`, `send` and `close`."""

    def __init__(self, converse: Callable[["WebSocket"], Iterable[bytes]], _server: object) -> None:
        self._converse = converse
        self._protocol = Connection(ConnectionType.SERVER)
        self._events = self._protocol.events()
        self._sending = Semaphore()

    def __call__(self, environ: WSGIEnvironment, _: StartResponse) -> Iterable[bytes]:
        self._connection: connections.ClientSocket = environ[connections.ENVIRON_KEY]
        self._input: BufferedReader = environ["wsgi.input"]
        with suppress(OSError):  # The first `wait` finds out too, and Engine.IO then tidies up.
            self._connection.sendall(_acceptance(environ["HTTP_SEC_WEBSOCKET_KEY"]))
        try:
            return self._converse(self)
        finally:
            self.close()

    def wait(self) -> str | bytes | None:
        """Return the next Engine.IO packet, or None when there will be no more."""
        with suppress(OSError):
            packet = self._next_message()
            if isinstance(packet, bytes) or _PACKET.match(packet):
                self._connection.keep()
                return packet
            self.close(CloseReason.POLICY_VIOLATION)
        return None

    def send(self, message: str | bytes) -> None:
        self._send(TextMessage(message) if isinstance(message, str) else BytesMessage(message))

    def close(self, reason: int = CloseReason.NORMAL_CLOSURE) -> None:
        with suppress(OSError):
            self._send(CloseConnection(reason))
        self._connection.cut_off()

    def _next_message(self) -> str | bytes:
        message = bytearray()
        while True:
            event = self._next_event()
            if isinstance(event, Message):
                is_text = isinstance(event, TextMessage)
                message += event.data.encode() if is_text else event.data
                if len(message) > MOST_BYTES_READ:
                    raise self._ended(CloseReason.MESSAGE_TOO_BIG)
                if event.message_finished:
                    return message.decode() if is_text else bytes(message)
            elif isinstance(event, Ping):
                self._send(event.response())
            elif isinstance(event, CloseConnection):  # Also how a malformed frame is reported.
                raise self._ended(event.code)

    def _next_event(self) -> Event:
        take_turns()
        while (event := next(self._events, None)) is None:
            self._connection.expect(READ_BYTES, connections.IDLE_SECONDS)
            if not (data := self._input.read1(READ_BYTES)):
                raise self._ended(CloseReason.GOING_AWAY)
            self._protocol.receive_data(data)
            self._events = self._protocol.events()
        return event

    def _send(self, event: Event) -> None:
        with self._sending:
            try:
                frame = self._protocol.send(event)
            except LocalProtocolError:
                raise _closed() from None
            self._connection.sendall(frame)

    def _ended(self, reason: int) -> OSError:
        self.close(reason)
        return _closed()


def _acceptance(key: str) -> bytes:
    """Answer a handshake. Compression is declined, since it doubles each socket's memory."""
    handshake = WSConnection(ConnectionType.SERVER)
    headers = [
        (b"Host", b"localhost"),  # It is required, and plays no part in the answer.
        (b"Connection", b"Upgrade"),
        (b"Upgrade", b"websocket"),
        (b"Sec-WebSocket-Version", b"13"),
        (b"Sec-WebSocket-Key", key.encode()),
    ]
    handshake.initiate_upgrade_connection(headers, "/")
    return handshake.send(AcceptConnection())


def _closed() -> OSError:
    return ConnectionResetError(errno.ECONNRESET, "the WebSocket is closed")
