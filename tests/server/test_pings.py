"""Engine.IO's pings, which we schedule ourselves so that a closed socket leaves nothing behind."""

import sys

import pytest

from tests.bench.measuring import megabytes
from tests.support.client import Client
from tests.support.server import Server
from tests.support.wire import open_websocket, read_until_closed

PINGING_OFTEN = """
from gevent import monkey
monkey.patch_all()
from functools import partialmethod
from engineio import Server
from companion.__main__ import main

Server.__init__ = partialmethod(Server.__init__, ping_interval=0.1, ping_timeout=2)
main()
"""


def test_a_client_is_pinged_while_it_answers_and_closed_when_it_stops(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", PINGING_OFTEN)) as server:
        websocket = open_websocket(server)
        for _ in range(3):
            assert websocket.recv() == "2"
            websocket.send("3")
        assert websocket.recv() == "2"
        read_until_closed(websocket.sock)


@pytest.mark.skipif(sys.platform != "linux", reason="reading a process's memory needs Linux")
def test_closed_sockets_leave_memory_level(tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        code, sizes = Client(server.url).start_party()["code"], []
        for count in (600, 1500):
            for _ in range(count):
                open_websocket(server, code).close()
            sizes.append(megabytes(server))
    assert sizes[1] - sizes[0] < 8
