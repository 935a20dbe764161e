"""The one server for a laptop and for a cloud host."""

import errno
import socket
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gevent.pywsgi import WSGIHandler, WSGIServer


class Handler(WSGIHandler):
    environ: WSGIEnvironment

    def handle(self) -> None:
        # Left on, Nagle's algorithm holds each acknowledgement back for some 40 ms.
        with suppress(OSError):
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().handle()

    def run_application(self) -> None:
        if self.environ.get("HTTP_UPGRADE", "").lower() != "websocket":
            super().run_application()
            return
        # Compression more than doubles each socket's memory, and views are small.
        self.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self.close_connection = True
        with suppress(OSError):  # The phone left mid-upgrade.
            super().run_application()

    def process_result(self) -> None:
        # A WebSocket that has run its course never set a status, and must get no HTTP response.
        if self.status:
            super().process_result()


def listen(app: WSGIApplication, host: str, ports: Iterable[int]) -> WSGIServer:
    """Start on the first of `ports` that is free."""
    for port in ports:
        server = WSGIServer((host, port), app, handler_class=Handler, log=None, backlog=1024)
        try:
            server.start()
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        else:
            return server
    raise OSError(errno.EADDRINUSE, "the port is in use")
