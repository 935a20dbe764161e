"""Connections that stall, crowd or talk nonsense, against the real server on loopback."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from companion.server.connections import IDLE_SECONDS
from companion.server.listening import Server as WebServer
from companion.server.listening import listen
from tests.support import impatient
from tests.support.client import Client
from tests.support.server import Server, free_port, wait_for
from tests.support.wire import (
    HANDSHAKE,
    SOCKET_PATH,
    Polling,
    connect,
    frame,
    head,
    open_websocket,
    read_until_closed,
    status_of,
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), command=impatient.COMMAND) as running:
        yield running


def descriptors(server):
    return len([*Path(f"/proc/{server.pid}/fd").iterdir()])


def test_silent_half_sent_idle_and_mute_connections_are_closed_with_their_descriptors(server):
    before = descriptors(server)
    polling = Polling(server)
    stalled = [
        connect(server, sent)
        for sent in (
            b"",
            b"GET /hea",
            head()[:-4],
            head("/api/parties", "POST", {"Content-Length": 50}) + b"{",
            head("/api/parties", "POST", {"Transfer-Encoding": "chunked"}) + b"5\r\n{",
            head("/nowhere", "POST", {"Content-Length": 50}),
            head(Polling(server).url.removeprefix(server.url), "POST", {"Content-Length": 50}),
            head(),
            head(SOCKET_PATH, headers=HANDSHAKE),
            head(SOCKET_PATH, headers=HANDSHAKE) + frame("40{}")[:-1],
        )
    ]
    for connection in stalled:
        assert b" 500 " not in read_until_closed(connection)
    wait_for(polling.is_closed)
    wait_for(lambda: descriptors(server) <= before)


def test_an_idle_connection_outlasts_the_90_seconds_for_which_heroku_reuses_it(server):
    assert IDLE_SECONDS > 90
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as connection:
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        time.sleep(2)  # On this server, over the limit for silence and under that for idleness.
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200


def test_a_socket_must_join_in_time_and_then_stays(server, host):
    joined, unjoined = Polling(server, host.code), Polling(server)
    wait_for(unjoined.is_closed)
    assert not joined.is_closed()


def test_a_client_that_waits_to_be_asked_for_its_body_is_asked(server):
    headers = {"Content-Length": 2, "Expect": "100-continue"}
    with connect(server, head("/api/parties", "POST", headers)) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        connection.sendall(b"{}")
        assert connection.recv(12) == b"HTTP/1.1 201"


def test_a_trickle_does_not_hold_a_connection_open(server):
    def trickle(connection):
        for _ in range(200):
            connection.sendall(b"x")
            time.sleep(0.1)

    with (
        connect(server, b"GET / HTTP/1.1\r\nX-Slow: ") as connection,
        pytest.raises(ConnectionError),
    ):
        trickle(connection)


def test_an_upload_may_take_many_times_the_timeout_while_it_keeps_coming(server, host):
    file = host.http.get(f"{host.url}/api/parties/{host.code}/export.json").content
    file = file.ljust(16_000_000)
    request = head("/api/parties/import", "POST", {"Content-Length": len(file)})
    with connect(server, request) as connection:
        for start in range(0, len(file), 400_000):
            connection.sendall(file[start : start + 400_000])
            time.sleep(0.1)
        assert connection.recv(12) == b"HTTP/1.1 201"


def test_a_client_that_never_reads_its_replies_is_cut_off(server):
    def ask_and_ask():
        for _ in range(1000):
            connection.sendall(head("/ui/catalogue") * 20)
            time.sleep(0.05)

    with connect(server) as connection, pytest.raises(ConnectionError):
        ask_and_ask()


def test_a_socket_that_never_reads_its_views_is_cut_off(tmp_path):
    def change_and_change():
        for number in range(2000):
            assert host.post("rename", player=player, name=f"Name {number}").ok
            connection.sendall(frame("3"))  # A pong, so that it is not closed for silence.

    with Server(tmp_path, "--no-rate-limits", command=impatient.COMMAND) as server:
        host = Client(server.url)
        host.start_party()
        host.add_players(*(f"Player {number}" for number in range(20)))  # For a large view.
        player = host.id("Player 0")
        with open_websocket(server, host.code).sock as connection, pytest.raises(ConnectionError):
            change_and_change()


def test_at_the_descriptor_limit_phones_stay_and_new_ones_get_in(tmp_path):
    stalls = [b"", head()[:-4], head(), head(SOCKET_PATH, headers=HANDSHAKE)]
    with Server(tmp_path, command=impatient.CRAMPED_COMMAND) as server, ExitStack() as crowd:
        host = Client(server.url)
        host.start_party()
        with host.socket() as seated:
            for sent in stalls * impatient.DESCRIPTORS:
                crowd.enter_context(connect(server, sent))
            assert status_of(server, head()) == 200
            with host.another().socket() as newcomer:
                assert newcomer.command({"id": "a", "type": "join", "name": "Ana"})["ok"]
            assert seated.command({"id": "b", "type": "join", "name": "Ben"})["ok"]


def test_sockets_in_use_leave_room_for_requests(tmp_path):
    with Server(tmp_path, command=impatient.CRAMPED_COMMAND) as server, ExitStack() as crowd:
        host = Client(server.url)
        host.start_party()
        for _ in range(impatient.DESCRIPTORS + 10):
            crowd.enter_context(open_websocket(server, host.code).sock)
        assert status_of(server, head()) == 200


@pytest.mark.parametrize("transport", ["requests", "messages"])
def test_a_burst_on_one_connection_takes_its_turn(tmp_path, transport):
    """The burst ends in a command, and one sent later from elsewhere is taken before it."""

    def quietly(action, *arguments):
        with suppress(OSError):  # The server is stopped before the burst is over.
            action(*arguments)

    with ThreadPoolExecutor() as pool, Server(tmp_path) as server:
        host = Client(server.url)
        host.start_party()
        last = '{"id":"last","type":"add_player","name":"Last"}'
        cookie = f"device={host.http.cookies['device']}"
        if transport == "requests":
            headers = {"Cookie": cookie, "Content-Length": len(last)}
            command = head(f"/api/parties/{host.code}/commands", "POST", headers) + last.encode()
            connection, burst = connect(server), head("/api/nowhere") * 10_000 + command
        else:
            connection = open_websocket(server, host.code, cookie).sock
            burst = frame('421["probe"]') * 10_000 + frame(f'42["command",{last}]')
        pool.submit(quietly, connection.sendall, burst)
        connection.recv(1)
        pool.submit(quietly, read_until_closed, connection)
        host.add_players("First")
        assert host.view()["players"][0]["name"] == "First"


@pytest.mark.parametrize("path", ["/", "/api/parties/BBBBBB", "/socket.io/?EIO=4"])
@pytest.mark.parametrize(
    "name",
    ["a" * 2200, "a." * 1100, "a" * 64, "[:::]", "[", "a..b", "a:99999", "a/b", "é"],
    ids=len,
)
def test_a_host_that_cannot_exist_is_refused(server, path, name):
    assert status_of(server, head(path, headers={"Host": name})) == 400


@pytest.mark.parametrize("name", ["[::1]:8000", "Anas-Laptop.local.", "my_app:80", "10.0.0.2"])
def test_an_unusual_host_is_served(server, name):
    assert status_of(server, head("/", headers={"Host": name})) == 200


@pytest.mark.parametrize(
    "request_",
    [
        *(
            head(SOCKET_PATH, headers={k: v for k, v in HANDSHAKE.items() if k != missing})
            for missing in HANDSHAKE
        ),
        head(SOCKET_PATH, headers=HANDSHAKE | {"Sec-WebSocket-Key": "é"}),
        head(headers={f"X-{number}": "1" for number in range(200)}),
        head(headers={"Content-Length": "many"}),
        head("/socket.io/?EIO=4", headers={"Access-Control-Request-Headers": "a\r\n b"}),
        b"GET / HTTP/1\r\n\r\n",
        b"nonsense\r\n\r\n",
    ],
    ids=len,
)
def test_a_malformed_request_or_upgrade_is_refused(server, request_):
    assert status_of(server, request_) == 400


def test_headers_without_end_are_cut_off(server):
    connection = connect(server)
    with suppress(ConnectionError):
        connection.sendall(head(headers={f"X-{number}": "x" * 60_000 for number in range(90)}))
    assert b" 200 " not in read_until_closed(connection)


def test_a_port_held_on_loopback_alone_is_passed_over(monkeypatch):
    def bind_as_macos_would(address, *_):
        """Another loopback address stands in for all of them: neither clashes with 127.0.0.1."""
        return socket.create_server(("127.0.0.2", address[1]))

    monkeypatch.setattr(WebServer, "get_listener", staticmethod(bind_as_macos_would))
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        ports = [other_program.getsockname()[1], free_port()]
        with closing(listen(lambda *_: [], "0.0.0.0", ports)) as started:
            assert started.server_port == ports[1]
