"""Sockets that are too large, too many or malformed, against the real server on loopback."""

import json
from contextlib import ExitStack

import pytest
import socketio
from websocket import ABNF, WebSocketBadStatusException

from companion.server.packet_queue import MOST_PACKETS_UNSENT
from companion.server.rate_limits import COOKIELESS_SOCKETS_PER_ADDRESS, SOCKETS_PER_DEVICE
from companion.web.middleware.security import MOST_BYTES_READ
from tests.support.server import Server, wait_for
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

MALFORMED = [
    *("", "x", "9", "²", "0", "2", "b!", "4", "4x", "49", "44", "4{}", "4[1]", "4null"),
    *("42", "42[]", "42{}", "42[", "42[[]]", '42[{"a":1}]', "40{", '4599-["command"]'),
    "42" + "1" * 200 + '["probe"]',
    '42["connect",{},{"code":"BBBBBB"}]',
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def send_repeatedly(connection, part, times):
    for _ in range(times):
        connection.sendall(part)


@pytest.mark.parametrize(
    ("start", "part"),
    [
        (b"\x81\xff" + (1 << 40).to_bytes(8) + bytes(4), b"4" * 100_000),
        (frame("4", last=False), frame("4" * 1000, ABNF.OPCODE_CONT, last=False) * 100),
    ],
    ids=["one frame", "fragments"],
)
def test_a_message_that_never_ends_is_cut_off(server, host, start, part):
    with open_websocket(server, host.code).sock as connection:
        connection.sendall(start)
        with pytest.raises(ConnectionError):
            send_repeatedly(connection, part, 400)


def test_a_message_in_fragments_is_put_together_around_a_ping(server, host):
    websocket = open_websocket(server, host.code)
    with websocket.sock as connection:
        connection.sendall(
            frame('427["pro', last=False)
            + frame("there?", ABNF.OPCODE_PING)
            + frame('be"]', ABNF.OPCODE_CONT)
        )
        assert websocket.recv_frame().data == b"there?"
        assert websocket.recv().startswith("437[")


def test_a_flood_waits_in_its_senders_buffers(tmp_path):
    with Server(tmp_path) as server, open_websocket(server).sock as connection:
        connection.settimeout(0.5)
        with pytest.raises(TimeoutError):
            send_repeatedly(connection, frame('42["unheard"]') * 50_000, 60)
        assert status_of(server, head()) == 200


def test_a_polling_client_that_never_reads_is_dropped(server, host):
    polling = Polling(server, host.code)
    statuses = [
        polling.post("\x1e".join(['421["probe"]'] * 10))
        for _ in range(MOST_PACKETS_UNSENT // 10 + 2)
    ]
    assert (statuses[0], statuses[-1]) == (200, 400)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_post_that_is_too_large_ends_its_session(server, host, chunked):
    polling, body = Polling(server, host.code), b"4" * (MOST_BYTES_READ + 1)
    assert polling.post(iter([body]) if chunked else body) == 413
    assert polling.is_closed()


@pytest.mark.parametrize("packet", MALFORMED, ids=lambda packet: ascii(packet[:20]))
def test_a_malformed_packet_closes_its_socket_quietly(server, host, packet):
    websocket = open_websocket(server, host.code)
    websocket.send(packet)
    read_until_closed(websocket.sock)
    polling = Polling(server, host.code)
    assert polling.post(packet.encode()) < 500
    assert polling.is_closed()
    assert "Traceback" not in server.printed()


@pytest.mark.parametrize(
    "sent",
    [frame(b"4\xff"), b"\x81\x014", b"\xff" * 20, frame(b"x", 2)],
    ids=["not UTF-8", "unmasked", "noise", "binary"],
)
def test_a_malformed_frame_closes_its_socket(server, host, sent):
    connection = open_websocket(server, host.code).sock
    connection.sendall(sent)
    assert b"\x88" in read_until_closed(connection)  # A close frame.


@pytest.mark.parametrize("body", [b"4\xff", "3\x1e" * 16 + "3", "d=3"])
def test_a_malformed_post_is_refused(server, body):
    assert Polling(server).post(body) == 400


def test_a_client_cannot_fill_the_log(server, host):
    before = server.printed()
    websocket = open_websocket(server)
    with websocket.sock:
        websocket.send('421["probe"]')  # An event before joining.
        websocket.send("437[]")  # An answer to a question that nobody asked.
        websocket.send("40" + json.dumps({"code": host.code}))
        assert websocket.recv().startswith('42["view"')
    assert status_of(server, head("/socket.io/?EIO=4", "PUT")) == 405
    assert server.printed() == before


def test_a_client_is_dropped_without_waiting_for_it_to_read(server, host):
    polling = Polling(server, host.code)  # It never fetches the view that it is sent.
    assert polling.post("4nonsense") == 200
    assert polling.is_closed()


def test_a_websocket_is_not_compressed(server):
    offer = HANDSHAKE | {"Sec-WebSocket-Extensions": "permessage-deflate"}
    with connect(server, head(SOCKET_PATH, headers=offer)) as connection:
        answer = connection.recv(4096)
    assert answer.startswith(b"HTTP/1.1 101")
    assert b"deflate" not in answer


def test_a_socket_cannot_join_a_second_party(server, host):
    websocket = open_websocket(server, host.code)
    second = host.another().start_party()["code"]
    websocket.send("42" + json.dumps(["connect", {}, {"code": second}]))
    assert second.encode() not in read_until_closed(websocket.sock)


def test_polling_can_be_upgraded(host):
    client = socketio.Client(
        http_session=host.http, websocket_extra_options={"http_no_proxy": ["127.0.0.1"]}
    )
    client.connect(host.url, auth={"code": host.code})
    try:
        assert client.transport() == "websocket"
        assert client.call("command", {"id": "a", "type": "join", "name": "Ana"})["ok"]
    finally:
        client.disconnect()


@pytest.mark.parametrize(
    ("cookie", "most"),
    [("device=" + "a" * 32, SOCKETS_PER_DEVICE), (None, COOKIELESS_SOCKETS_PER_ADDRESS)],
)
def test_sockets_meet_a_limit_that_spares_other_devices(tmp_path, cookie, most):
    with Server(tmp_path) as server, ExitStack() as stack:
        held = [
            stack.enter_context(open_websocket(server, cookie=cookie).sock) for _ in range(most)
        ]
        with pytest.raises(WebSocketBadStatusException, match="429"):
            open_websocket(server, cookie=cookie)
        assert status_of(server, head("/socket.io/?EIO=4", headers={"Cookie": cookie})) == 429
        open_websocket(server, cookie="device=" + "b" * 32).close()
        held[0].close()
        again = head(SOCKET_PATH, headers=HANDSHAKE | {"Cookie": cookie})
        wait_for(lambda: status_of(server, again) == 101)
