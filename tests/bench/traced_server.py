"""The `companion` command, noting what it does when, and saving that beside its database.

The trace is a JSON list of `[what, party, start, end]`, in milliseconds on the monotonic clock.
"""

from gevent import monkey

monkey.patch_all()

import atexit  # noqa: E402
import gc  # noqa: E402
import logging  # noqa: E402
import sys  # noqa: E402
import time  # noqa: E402
from pathlib import Path  # noqa: E402

import gevent  # noqa: E402
import greenlet  # noqa: E402
from engineio import packet  # noqa: E402
from engineio.socket import Socket  # noqa: E402

from companion.__main__ import main  # noqa: E402
from companion.services.parties import PartyService  # noqa: E402
from companion.store import sqlite_file, storage  # noqa: E402

DATABASE = Path(sys.argv[sys.argv.index("--database") + 1])
HUB = gevent.get_hub()

spans = bytearray()
"""One object, so that the trace does not change when garbage is collected."""


def now():
    return time.monotonic() * 1000


def note(what, start, end, party=""):
    spans.extend(f'["{what}","{party}",{start:.3f},{end:.3f}],'.encode())


def before(owner, name, hook):
    """Call `hook` with the arguments of each call of that method."""
    original = getattr(owner, name)

    def hooked(*arguments, **options):
        hook(*arguments)
        return original(*arguments, **options)

    setattr(owner, name, hooked)


def timed(owner, name, what):
    original = getattr(owner, name)

    def timing(*arguments):
        start = now()
        result = original(*arguments)
        note(what, start, now())
        return result

    setattr(owner, name, timing)


def label(what, party=""):
    current = greenlet.getcurrent()
    current.what, current.party = what, party


def trace_greenlets():
    """Split each turn into its time on the processor, under its label, and its time off it."""
    start, used = now(), time.thread_time()

    def switched(_event, greenlets):
        nonlocal start, used
        origin, end, total = greenlets[0], now(), time.thread_time()
        running_from = max(start, end - (total - used) * 1000)
        note(getattr(origin, "what", "sockets"), running_from, end, getattr(origin, "party", ""))
        if origin is not HUB and running_from - start > 0.05:  # The hub waits on purpose.
            note("descheduled", start, running_from)
        start, used = end, total

    def label_packet(sent):
        label("pings" if sent.packet_type in (packet.PING, packet.PONG) else "sockets")

    greenlet.settrace(switched)
    before(PartyService, "submit", lambda _parties, code, *_: label("command", code))
    before(Socket, "receive", lambda _socket, received: label_packet(received))
    before(packet.Packet, "encode", label_packet)


def trace_collections():
    start = 0

    def collecting(phase, info):
        nonlocal start
        if phase == "start":
            start = now()
        else:
            note(f"gc{info['generation']}", start, now())

    gc.callbacks.append(collecting)


def trace_writes():
    """In WAL mode only a checkpoint changes the main file, which is how one is told."""
    write, changed = storage.Storage.write, 0

    def writing(*arguments):
        nonlocal changed
        start = now()
        write(*arguments)
        note("write", start, now(), getattr(greenlet.getcurrent(), "party", ""))
        if changed != (changed := DATABASE.stat().st_mtime_ns):
            note("checkpoint", start, now())

    storage.Storage.write = writing
    timed(sqlite_file, "_commit", "commit")


def save():
    greenlet.settrace(None)
    DATABASE.with_suffix(".trace").write_bytes(b"[" + spans[:-1] + b"]")


trace_greenlets()
trace_collections()
trace_writes()
timed(logging.Logger, "handle", "logging")
atexit.register(save)
main()
