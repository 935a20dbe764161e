"""Long work beside connections that are always ready."""

from types import SimpleNamespace

import gevent
import pytest
from gevent import socket

from companion.server import yielding
from companion.server.yielding import YieldToCommands, take_turns


@pytest.fixture
def pause(monkeypatch):
    """Every slice is over at once, so every call has to wait."""
    monkeypatch.setattr(yielding, "SLICE_SECONDS", 0)
    monkeypatch.setattr(yielding, "OVERDUE_SLICE_SECONDS", 0)
    return YieldToCommands(SimpleNamespace(is_writing_in_thread=False))


def poll(times, done):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.sendall(b"x")
        for _ in range(times):
            socket.wait_read(ours.fileno())
    done.append("polling")


def test_paused_work_advances_though_twelve_clients_never_let_up(pause):
    done = []
    clients = [gevent.spawn(poll, 200_000, done) for _ in range(12)]
    for _ in range(5):
        pause()
    gevent.killall(clients)
    assert not done


def test_waiting_taps_go_first(pause, monkeypatch):
    monkeypatch.setattr(yielding, "LONGEST_WAIT_SECONDS", 60)
    done = []
    gevent.spawn(poll, 50, done)
    pause()
    assert done


def test_taking_turns_lets_a_ready_connection_go():
    done = []
    gevent.spawn(poll, 1, done)
    take_turns()
    take_turns()
    assert done
