"""Limits and checks on Socket.IO's clients, which it trusts to be few, brief and well formed."""

import io
import logging
import re
from collections.abc import Iterable
from functools import partial
from typing import Any, NoReturn
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from flask_socketio import SocketIO

from companion.common.refusals import Malformed, Refusal, TooLarge
from companion.web.middleware.cookies import cookie_in
from companion.web.middleware.rate_limits import OpenSockets
from companion.web.middleware.replies import refusal_reply
from companion.web.middleware.security import MOST_BYTES_READ
from companion.web.serving.outbox import Outbox
from companion.web.serving.websocket import WebSocket, is_handshake

SECONDS_TO_JOIN = 45.0
MOST_PACKETS_UNSENT = 500
MOST_PACKETS_POSTED = 16  # Engine.IO's own limit.
_DIGIT = "[A-Za-z0-9+/]"
# A message, a close, a pong, or bytes in Base64.
_POSTED_PACKET = re.compile(
    rf"4.*|1|3|b(?:{_DIGIT}{{4}})*+(?:{_DIGIT}{{2}}==|{_DIGIT}{{3}}=)?", re.S
)


class HandlerError(Exception):
    """A fault in one of our own handlers, which must be logged and not blamed on the packet."""


class SocketGuard:
    """Takes the place of Engine.IO's request handler, and sees each of its events first."""

    def __init__(self, sockets: SocketIO, open_sockets: OpenSockets) -> None:
        self._server: Any = sockets.server  # type: ignore[attr-defined]  # The stubs lack it.
        self._engine = engine = self._server.eio
        self._open = open_sockets
        self._deadlines: dict[str, gevent.Greenlet[..., None]] = {}
        self._handle_request, self._handlers = engine.handle_request, dict(engine.handlers)
        engine.handle_request = self._take_request
        engine.create_queue = partial(Outbox, MOST_PACKETS_UNSENT)
        engine._async = {**engine._async, "websocket": WebSocket}  # It has no option for this.
        engine.on("connect", self._opened)
        engine.on("message", self._take_message)
        engine.on("disconnect", self._closed)
        sockets.on_error_default(_blame_handler)
        self._server.logger.addFilter(_is_worth_logging)

    def _take_request(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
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
            self._drop(sid)
            return refusal_reply(refusal)(environ, respond)
        reply: Iterable[bytes] = self._handle_request(environ, respond)
        return reply

    def _opened(self, sid: str, environ: WSGIEnvironment) -> None:
        self._handlers["connect"](sid, environ)
        self._open.add(sid, *_owner(environ))
        self._engine.sockets[sid].queue.on_full = partial(self._drop, sid)
        self._deadlines[sid] = gevent.spawn_later(SECONDS_TO_JOIN, self._drop_unless_joined, sid)

    def _take_message(self, sid: str, message: object) -> None:
        if sid not in self._open:
            return
        try:
            # No event takes bytes, so an attachment need not be held while others are awaited.
            self._handlers["message"](sid, b"" if isinstance(message, bytes) else message)
        except HandlerError:
            raise
        except Exception:  # Socket.IO checks little, and fails in many ways on a bad packet.
            self._drop(sid)

    def _closed(self, sid: str, reason: str) -> None:
        self._open.remove(sid)
        if (deadline := self._deadlines.pop(sid, None)) is not None:
            deadline.kill(block=False)
        self._handlers["disconnect"](sid, reason)

    def _drop_unless_joined(self, sid: str) -> None:
        self._deadlines.pop(sid, None)
        if self._server.manager.sid_from_eio_sid(sid, "/") is None:
            self._drop(sid)

    def _drop(self, sid: str) -> None:
        # Engine.IO's `disconnect` would wait, perhaps for ever, until the client had read it all.
        if socket := self._engine.sockets.pop(sid, None):
            socket.close(wait=False)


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


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Drop the warning for an event sent before joining, with which a client could fill the log."""
    return "is not connected to namespace" not in str(record.msg)


def _blame_handler(error: BaseException) -> NoReturn:
    raise HandlerError from error
