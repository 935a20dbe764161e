"""Packets reach a WebSocket whole and in order."""

import io

import gevent
import pytest
from engineio.packet import MESSAGE, Packet
from gevent import socket
from wsproto.connection import CLIENT, Connection

from companion.server.connections import ENVIRON_KEY, ClientSockets
from companion.server.packet_queue import MOST_PACKETS_UNSENT, PacketQueue
from companion.server.websocket import WebSocket
from tests.support.wire import HANDSHAKE


@pytest.fixture
def link():
    """A queue with a writer like Engine.IO's, and the client's end of its socket."""
    ours, theirs = socket.socketpair()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    theirs.settimeout(10)
    queue, connection = PacketQueue(), ClientSockets().admit(ours, "127.0.0.1")

    def write(websocket):
        while packet := queue.get():
            websocket.send(packet.encode())

    environ = {
        ENVIRON_KEY: connection,
        "wsgi.input": io.BytesIO(),
        "HTTP_SEC_WEBSOCKET_KEY": HANDSHAKE["Sec-WebSocket-Key"],
    }
    writer = gevent.spawn(WebSocket(write, None), environ, None)
    assert theirs.recv(4096).startswith(b"HTTP/1.1 101")
    yield queue, theirs
    theirs.close()
    writer.kill()


def receive(sock, count):
    protocol, messages, text = Connection(CLIENT), [], ""
    while len(messages) < count:
        protocol.receive_data(sock.recv(4096))
        for event in protocol.events():
            text += event.data
            if event.message_finished:
                messages.append(text.removeprefix("4"))
                text = ""
    return messages


def test_a_slow_reader_gets_every_packet_whole_and_in_order(link):
    queue, client = link
    sent = [f"{number}é" * (30_000 if number % 3 == 0 else 1) for number in range(40)]
    reader = gevent.spawn(receive, client, len(sent))
    for number, text in enumerate(sent):
        queue.put(Packet(MESSAGE, text))
        if number % 4:
            gevent.sleep(0.001 * (number % 2))
    assert reader.get(timeout=20) == sent


def test_a_client_that_never_reads_is_reported_once(link):
    queue, _client = link
    reports = []
    queue.on_full = lambda: reports.append("full")
    for _ in range(3 * MOST_PACKETS_UNSENT):
        queue.put(Packet(MESSAGE, "x" * 10_000))
        gevent.sleep(0)
    assert reports == ["full"]
    assert queue.qsize() == MOST_PACKETS_UNSENT
