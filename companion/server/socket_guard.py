"""Limits and checks on clients' requests and packets, which Socket.IO itself barely checks."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from socketio import Server
from socketio.exceptions import ConnectionRefusedError

from companion.common.refusals import Malformed, Refusal, TooLarge
from companion.server.rate_limits import OpenSockets
from companion.server.socketio_internals import Engine
from companion.server.websocket import is_handshake
from companion.web.middleware.cookies import cookie_in
from companion.web.middleware.replies import refusal_reply
from companion.web.middleware.security import MOST_BYTES_READ

JOINED_KEY = "companion.joined"
"""A client is closed unless this key is put in its WSGI environ within `SECONDS_TO_JOIN`."""
SECONDS_TO_JOIN = 45.0
MOST_PACKETS_POSTED = 16  # Engine.IO's own limit.
_DIGIT = "[A-Za-z0-9+/]"
# A message, a close, a pong, or bytes in Base64.
_POSTED_PACKET = re.compile(
    rf"4.*|1|3|b(?:{_DIGIT}{{4}})*+(?:{_DIGIT}{{2}}==|{_DIGIT}{{3}}=)?", re.S
)


class HandlerError(Exception):
    """A fault in one of our own handlers, which must be logged and not blamed on the packet."""


@contextmanager
def blaming_the_handler() -> Iterator[None]:
    """Report any fault in the block as ours. A refusal to connect is not a fault."""
    try:
        yield
    except ConnectionRefusedError:
        raise
    except Exception as error:
        raise HandlerError from error


class SocketGuard:
    """A filter that checks each request and each event before the Socket.IO server gets it."""

    def __init__(self, app: WSGIApplication, server: Server, open_sockets: OpenSockets) -> None:
        self._app = app
        self._open = open_sockets
        self._deadlines: dict[str, gevent.Greenlet[..., None]] = {}
        self._engine = Engine(server)
        self._engine.limit_buffers()
        self._engine.intercept("connect", self._opened)
        self._engine.intercept("message", self._take_message)
        self._engine.intercept("disconnect", self._closed)

    def handle_request(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        """Refuse a request that is malformed or over a limit, and pass on any other."""
        query = parse_qs(environ.get("QUERY_STRING", ""))
        sid = query.get("sid", [""])[0]
        try:
            if "HTTP_UPGRADE" in environ and not is_handshake(environ):
                raise Malformed("bad_request", "That is not a WebSocket handshake.")
            if not sid:
                self._open.check_room(*_owner(environ))
            elif environ["REQUEST_METHOD"] == "POST":
                body = _read_packets(environ)
                environ |= {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        except Refusal as refusal:
            self._engine.drop(sid)
            return refusal_reply(refusal)(environ, respond)
        return self._app(environ, respond)

    def _opened(self, pass_on: Callable[..., None], sid: str, environ: WSGIEnvironment) -> None:
        pass_on(sid, environ)
        self._open.add(sid, *_owner(environ))
        self._engine.queue_of(sid).on_full = partial(self._engine.drop, sid)
        self._engine.start_pinging(sid)
        self._deadlines[sid] = gevent.spawn_later(
            SECONDS_TO_JOIN, self._drop_unless_joined, sid, environ
        )

    def _take_message(self, pass_on: Callable[..., None], sid: str, message: object) -> None:
        if sid not in self._open:
            return
        try:
            # No event takes bytes, so an attachment need not be held while others are awaited.
            pass_on(sid, b"" if isinstance(message, bytes) else message)
        except HandlerError:
            raise
        except Exception:  # Socket.IO checks little, and fails in many ways on a bad packet.
            self._engine.drop(sid)

    def _closed(self, pass_on: Callable[..., None], sid: str, reason: str) -> None:
        self._open.remove(sid)
        self._engine.stop_pinging(sid)
        if (deadline := self._deadlines.pop(sid, None)) is not None:
            deadline.kill(block=False)
        pass_on(sid, reason)

    def _drop_unless_joined(self, sid: str, environ: WSGIEnvironment) -> None:
        self._deadlines.pop(sid, None)
        if JOINED_KEY not in environ:
            self._engine.drop(sid)


def _read_packets(environ: WSGIEnvironment) -> bytes:
    """Read the body that a polling client posts."""
    too_large = TooLarge("too_large", "That request is too large.")
    malformed = Malformed("bad_request", "Those are not Engine.IO packets.")
    if int(environ.get("CONTENT_LENGTH") or 0) > MOST_BYTES_READ:
        raise too_large
    try:
        body: bytes = environ["wsgi.input"].read(MOST_BYTES_READ + 1)
        if len(body) > MOST_BYTES_READ:
            raise too_large
        packets = body.decode().split("\x1e", MOST_PACKETS_POSTED)
    except (OSError, ValueError):
        raise malformed from None
    if len(packets) > MOST_PACKETS_POSTED or not all(map(_POSTED_PACKET.fullmatch, packets)):
        raise malformed
    return body


def _owner(environ: WSGIEnvironment) -> tuple[str | None, str]:
    return cookie_in(environ), environ.get("REMOTE_ADDR", "")
