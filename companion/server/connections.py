"""Clients' TCP connections: their time limits, and which is closed when there are too many."""

import errno
import io
import socket
import sys
import time
from contextlib import suppress

from companion.server.yielding import take_turns

SILENT_SECONDS = 30.0
"""How long a client may stall in the middle of a request or a reply."""
IDLE_SECONDS = 120.0
"""How long a client may idle between requests. It outlasts Heroku's router, which waits 90 s."""
SLOWEST_BYTES_PER_SECOND = 1000
LAST_READ_BYTES = 16_384
MOST_CONNECTIONS = 20_000
SPARE_DESCRIPTORS = 128

ENVIRON_KEY = "companion.connection"


class ClientSocket(io.RawIOBase):
    """One client's socket, with limits on how much it may send and how slowly.

    gevent's request handler is given it in place of the socket, and calls `makefile` and `sendall`.
    Reads and writes raise `ConnectionResetError` once the client has gone, or been cut off.
    """

    def __init__(self, sock: socket.socket, address: str, others: "ClientSockets") -> None:
        self._socket = sock
        self.address = address
        self._others = others
        self._seconds_left = SILENT_SECONDS
        self._bytes_left = 0
        self._has_read = False

    def expect(self, most_bytes: int, seconds: float) -> None:
        """Allow the next part of a request this size, and this long to begin."""
        self._bytes_left, self._seconds_left, self._has_read = most_bytes, seconds, False

    def makefile(self, _mode: str, _buffering: int) -> io.BufferedReader:
        return io.BufferedReader(self)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        """Read within the client's allowance of bytes and time.

        Waiting uses up the time and bytes earn it back, so that a very slow sender is cut off.
        """
        if self._bytes_left <= 0 or self._seconds_left <= 0:
            raise self._lost()
        if self._has_read:
            take_turns()  # A fast sender never makes us wait.
        began = time.monotonic()
        try:
            self._socket.settimeout(self._seconds_left)
            count = self._socket.recv_into(buffer)
        except OSError:
            raise self._lost() from None
        earned = count / SLOWEST_BYTES_PER_SECOND - (time.monotonic() - began)
        self._seconds_left = min(self._seconds_left + earned, SILENT_SECONDS)
        self._bytes_left -= count
        self._has_read = True
        self._others.heard_from(self)
        return count

    def sendall(self, data: bytes) -> None:
        """Write all the data, however long that takes, provided that the client keeps reading."""
        rest = memoryview(data)
        try:
            while rest:
                self._socket.settimeout(SILENT_SECONDS)
                rest = rest[self._socket.send(rest) :]
        except OSError:
            raise self._lost() from None

    def keep(self) -> None:
        """Mark the connection as a socket in use, which is the last kind to be cut off."""
        self._others.keep(self)

    def finish(self) -> None:
        """Close the connection without letting unread input make the system drop the last reply."""
        with suppress(OSError):
            self._socket.settimeout(0)
            self._socket.recv(LAST_READ_BYTES)
        self.cut_off()

    def cut_off(self) -> None:
        """Free the descriptor, and wake whoever is waiting on it."""
        self._others.forget(self)
        with suppress(OSError):
            self._socket.close()

    def _lost(self) -> ConnectionResetError:
        self.cut_off()
        return ConnectionResetError(errno.ECONNRESET, "the client has gone or was cut off")


class ClientSockets:
    """The open connections. When they are at their limit, one is closed to admit a new one."""

    def __init__(self) -> None:
        self._most = _most_connections()
        # Dictionaries serve as ordered sets. Of the ordinary ones, the longest silent is first.
        self._ordinary: dict[ClientSocket, None] = {}
        self._kept: dict[str, dict[ClientSocket, None]] = {}
        self._kept_count = 0

    def admit(self, sock: socket.socket, address: str) -> ClientSocket:
        if len(self._ordinary) + self._kept_count >= self._most:
            self._first_to_close().cut_off()
        connection = ClientSocket(sock, address, self)
        self._ordinary[connection] = None
        return connection

    def heard_from(self, connection: ClientSocket) -> None:
        if connection in self._ordinary:
            self._ordinary[connection] = self._ordinary.pop(connection)

    def keep(self, connection: ClientSocket) -> None:
        if connection in self._ordinary:
            del self._ordinary[connection]
            self._kept.setdefault(connection.address, {})[connection] = None
            self._kept_count += 1

    def forget(self, connection: ClientSocket) -> None:
        self._ordinary.pop(connection, None)
        neighbours = self._kept.get(connection.address, {})
        if connection in neighbours:
            del neighbours[connection]
            self._kept_count -= 1
            if not neighbours:
                del self._kept[connection.address]

    def _first_to_close(self) -> ClientSocket:
        # An eighth of the room stays open to requests, or newcomers would cut each other off.
        if len(self._ordinary) > self._most // 8:
            return next(iter(self._ordinary))
        greediest = max(self._kept.values(), key=len)
        return next(reversed(greediest))


def _most_connections() -> int:
    """Return how many connections may be open, leaving descriptors for the database and files."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY:
        return MOST_CONNECTIONS
    return min(MOST_CONNECTIONS, max(allowed - SPARE_DESCRIPTORS, allowed // 2))
