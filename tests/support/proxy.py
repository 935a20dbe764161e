"""A TCP proxy on loopback that misbehaves on request, as a party's Wi-Fi does."""

import select
import socket
import threading
from contextlib import suppress


class Link:
    def __init__(self):
        self.stalled = False
        self.is_websocket = False
        self.replies_flow = threading.Event()
        self.replies_flow.set()


class Proxy:
    def __init__(self, tls=None):
        self.target = None
        self.down = False
        """Connections are closed as soon as they are used."""
        self.hangs_websockets = False
        self.holds_replies_to = None
        """The start of one request, whose reply then waits for `release`."""
        self.held = []
        self._tls, self._links, self._open = tls, [], True
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]

    def stall(self):
        """Every open connection stays open, and carries nothing ever again."""
        for link in self._links:
            link.stalled = True

    def swallow_socket_replies(self):
        for link in self._links:
            if link.is_websocket:
                link.replies_flow.clear()

    def release(self):
        for link in self.held:
            link.replies_flow.set()

    def has_websocket(self):
        return any(link.is_websocket for link in self._links)

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(
                    target=self._serve, args=self._listener.accept()[:1], daemon=True
                ).start()

    def _serve(self, phone):
        link = Link()
        self._links.append(link)
        with (
            suppress(OSError),
            phone,
            socket.create_connection(("127.0.0.1", self.target)) as server,
            self._tls.wrap_socket(phone, server_side=True) if self._tls else phone as near,
        ):
            self._relay(link, near, server)

    def _relay(self, link, phone, server):
        while self._open and not self.down:
            sources = [] if link.stalled else [phone, server][: 1 + link.replies_flow.is_set()]
            for source in select.select([*sources, self._idle], [], [], 0.02)[0]:
                if (
                    link.stalled
                    or self.down
                    or (source is server and not link.replies_flow.is_set())
                ):
                    break
                if not (data := source.recv(65536)):
                    return
                if source is phone:
                    self._inspect(link, data)
                if not link.stalled:
                    (server if source is phone else phone).sendall(data)

    def _inspect(self, link, request):
        if b"Upgrade: websocket" in request:
            link.is_websocket, link.stalled = True, self.hangs_websockets
        if self.holds_replies_to and request.startswith(self.holds_replies_to):
            self.holds_replies_to = None
            link.replies_flow.clear()
            self.held.append(link)

    def __enter__(self):
        # Windows cannot select on nothing, so there is always this to wait on.
        self._idle = socket.socket(type=socket.SOCK_DGRAM)
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._open = False
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
