"""The HTTP server, which is the same on a laptop and on a cloud host."""

import errno
import socket
from collections.abc import Iterable
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gevent.pywsgi import WSGIHandler, WSGIServer

from companion.server import connections
from companion.server.connections import ClientSocket, ClientSockets
from companion.server.yielding import take_turns

LARGEST_HEAD = 64_000
MOST_BODY_BYTES_READ = 64_000_000
"""The most bytes of an oversized body to read and drop, so that its sender gets the refusal."""


class Handler(WSGIHandler):
    environ: WSGIEnvironment

    def __init__(self, connection: ClientSocket, address: Any, server: "Server") -> None:  # noqa: ANN401
        super().__init__(connection, address, server)  # type: ignore[arg-type]  # It acts as a socket.
        self._connection = connection
        connection.expect(LARGEST_HEAD, connections.SILENT_SECONDS)

    def handle_one_request(self) -> tuple[str, bytes] | bool | None:  # type: ignore[override]
        outcome = super().handle_one_request()
        if outcome is True:
            take_turns()  # The next request may be here already, and thousands after it.
            self._connection.expect(LARGEST_HEAD, connections.IDLE_SECONDS)
        return outcome

    def read_request(self, raw_requestline: str) -> bool:  # type: ignore[override]
        """Read the headers. Return False for a plain 400, since an exception would be printed."""
        try:
            super().read_request(raw_requestline)
        except (OSError, HTTPException, ValueError, IndexError):
            return False
        self._connection.expect(MOST_BODY_BYTES_READ, connections.SILENT_SECONDS)
        # A header that is folded over lines cannot be sent back, as some are.
        return not any("\n" in value or "\r" in value for value in self.headers.values())

    def get_environ(self) -> WSGIEnvironment:
        environ = super().get_environ()
        environ[connections.ENVIRON_KEY] = self._connection
        if environ.get("HTTP_UPGRADE", "").lower() == "websocket":
            environ["wsgi.input"] = self.rfile  # Frames follow, and not a body.
            self.close_connection = True
        return environ


class Server(WSGIServer):
    max_accept = 16  # Each batch takes its descriptors before room is made for it.

    def __init__(self, address: tuple[str, int], app: WSGIApplication) -> None:
        super().__init__(address, app, log=None, backlog=1024, handler_class=Handler)
        self._connections = ClientSockets()

    def handle(self, sock: Any, address: Any) -> None:  # noqa: ANN401
        connection = self._connections.admit(sock, address[0])
        try:
            with suppress(OSError):  # The client has gone.
                # Left on, Nagle's algorithm holds each acknowledgement back for some 40 ms.
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                super().handle(connection, address)  # type: ignore[arg-type]
        finally:
            connection.finish()


def listen(app: WSGIApplication, host: str, ports: Iterable[int]) -> WSGIServer:
    """Start on the first of `ports` that is free."""
    for port in ports:
        server = Server((host, port), app)
        try:
            if host == "0.0.0.0":
                # macOS lets us take every address while another program holds this one, and
                # `localhost` would then lead to that program.
                socket.create_server(("127.0.0.1", port)).close()
            server.start()
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        else:
            return server
    raise OSError(errno.EADDRINUSE, "the port is in use")
