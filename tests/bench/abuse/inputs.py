"""Each input is sent by a `Device`, may use the `BigParties`, and says what came of it."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from tests.bench.abuse import wire
from tests.bench.abuse.wire import frame, is_open, try_sending

MARKS = "a" + "\u0315\u0316" * 16_000
"""Two classes of mark, in the wrong order, which normalising has to sort."""
IMPORT = "/api/parties/import"
FILE_BYTES = 16_000_000
SECONDS_TO_CLOSE = 135

INPUTS = {}
"""Each input's function and the seconds that it is allowed, by its row in the report."""


def row(what, seconds=20):
    def register(send):
        INPUTS[what] = send, seconds
        return send

    return register


def tally(outcomes):
    return ", ".join(f"{count} × {each}" for each, count in Counter(outcomes).most_common())


def timed(action, *arguments):
    """Give its result, and its milliseconds."""
    started = time.perf_counter()
    return action(*arguments), (time.perf_counter() - started) * 1000


def at_once(count, action):
    with ThreadPoolExecutor(count) as pool:
        return [*pool.map(lambda _: action(), range(count))]


@row("nothing, for comparison")
def nothing(_device, _parties):
    time.sleep(2)
    return "2 s of play"


@row("32,000 combining marks, on each route that takes text")
def combining_marks(device, _parties):
    code = device.start_party()
    device.command(code, "join", name="Ana")

    def send(text):
        titles = {"top": ["Boss"], "middle": text, "bottom": ["Intern"]}
        return [
            device.post("/api/parties", {"name": text})[0],
            device.post("/api/parties", {"settings": {"titles": titles}})[0],
            device.post("/ui/practice/daily", {"name": text})[0],
            device.post("/api/referee", {"pile": [], "play": [text]})[0],
            device.another().command(code, "join", name=text),
            device.command(code, "add_player", name=text),
            device.command(code, "rename", player="p1", name=text),
            device.command(code, "set_rules", name=text),
            device.command(code, "decree", text=text),
        ]

    _, plain = timed(send, "a" * len(MARKS.encode()))
    statuses, marked = timed(send, MARKS)
    return f"{tally(statuses)} in {marked:.0f} ms, against {plain:.0f} ms for plain text"


@row("a name of 120,000 combining marks in an import")
def combining_marks_imported(device, parties):
    name = MARKS + MARKS[1:] * 2 + MARKS[1:24_001]
    file = parties.small_export.replace(b'"Ana"', f'"{name}"'.encode())
    (status, _), took = timed(device.post, IMPORT, file)
    return f"{status} in {took:.0f} ms"


@row("a WebSocket frame that never ends")
def endless_frame(device, _parties):
    connection, chunk = device.websocket(), b"4" * 100_000
    connection.sendall(wire.frame_head(1 << 40))
    for sent in range(3000):
        if not try_sending(connection, chunk):
            return f"cut off with {sent / 10:.1f} MB sent"
    return "300 MB taken"


@row("25 unfinished imports")
def unfinished_imports(device, _parties):
    body = b" " * (FILE_BYTES - 1)

    def begin():
        connection = device.connect(device.head("POST", IMPORT, {"Content-Length": FILE_BYTES}))
        connection.settimeout(2)
        try_sending(connection, body)
        return connection

    def outcome(connection):
        connection.settimeout(0.05)
        with suppress(TimeoutError):
            return wire.reply_on(connection)[0]
        return "waiting"

    return tally(map(outcome, at_once(25, begin)))


@row("16 MB of `[0,0,…]` as the entries, and of `[[],[],…]` as the format")
def many_small_values(device, _parties):
    head = b'{"format":"president-companion","format_version":1,"entry_count":1,'
    files = (
        head + b'"entries":[' + b"0," * (FILE_BYTES // 2) + b"0]}",
        b'{"format":[' + b"[]," * (FILE_BYTES // 3) + b"[]]}",
    )
    return tally(device.post(IMPORT, file)[0] for file in files)


@row("50 each of silent, half-sent, idle and mute connections", SECONDS_TO_CLOSE + 20)
def quiet_connections(device, _parties):
    code = device.start_party()
    kinds = {
        "silent": device.connect,
        "half a head": lambda: device.connect(device.head("GET", "/")[:-9]),
        "half a body": lambda: device.connect(
            device.head("POST", "/api/parties", {"Content-Length": 9}) + b"{"
        ),
        "idle": lambda: device.connect(device.head("GET", "/healthz")),
        "mute": lambda: device.another().websocket(),
        "mute at a party": lambda: device.another().party_socket(code),
    }
    left = [(kind, each) for kind, begin in kinds.items() for _ in range(50) if (each := begin())]
    started = time.monotonic()
    while left := [(kind, each) for kind, each in left if is_open(each)]:
        if time.monotonic() - started > SECONDS_TO_CLOSE:
            return f"open after {SECONDS_TO_CLOSE} s: {tally(kind for kind, _ in left)}"
        time.sleep(0.5)
    return f"all closed within {time.monotonic() - started:.0f} s"


@row("10,000 pipelined requests on one connection", 30)
def pipelined_requests(device, _parties):
    path = f"/api/parties/{device.start_party()}"
    requests = device.head("GET", path) * 9_999 + device.head("GET", path, {"Connection": "close"})
    with device.connect() as connection, ThreadPoolExecutor(1) as pool:
        pool.submit(try_sending, connection, requests)
        replies = b"".join(iter(lambda: wire.receive(connection), b""))
    return f"{replies.count(b'HTTP/1.1 '):,} answered"


@row("12 clients polling flat out, while a party of 600 hands is opened")
def polling(device, parties):
    path, done = f"/api/parties/{device.start_party()}", Event()

    def poll():
        phone = device.another()
        with phone.connect() as connection:
            while not done.is_set() and try_sending(connection, phone.head("GET", path)):
                wire.reply_on(connection)

    with ThreadPoolExecutor(1) as pool:
        polls = pool.submit(at_once, 12, poll)
        time.sleep(1)
        (status, _), took = timed(device.get, f"/api/parties/{parties.long_night}")
        done.set()
        polls.result()
    return f"{status} in {took:.0f} ms"


@row("20 exports at once of a party of 50,000 entries", 30)
def many_exports(device, parties):
    path = f"/api/parties/{parties.entries}/export.json"
    statuses, took = timed(at_once, 20, lambda: device.get(path)[0])
    return f"{tally(statuses)} in {took / 1000:.1f} s"


@row("the workbook of 20,000 hands", 40)
def long_workbook(device, parties):
    (status, body), took = timed(device.get, f"/api/parties/{parties.hands}/export.xlsx")
    return f"{status} with {len(body) / 1000:,.0f} kB in {took / 1000:.1f} s"


@row("the CSV, recap and history of 20,000 hands", 40)
def long_reports(device, parties):
    paths = {
        "CSV": f"/api/parties/{parties.hands}/export.csv",
        "recap": f"/ui/parties/{parties.hands}/recap",
        "history": f"/ui/parties/{parties.hands}/history",
    }
    replies = {name: device.get(path) for name, path in paths.items()}
    return ", ".join(
        f"{name} {status} with {len(body) / 1000:,.0f} kB"
        for name, (status, body) in replies.items()
    )


@row("exporting 5 times as many penalties", 30)
def export_of_penalties(device, parties):
    def export(code):
        device.get(f"/api/parties/{code}")  # Opening it is not the export's cost.
        (status, _), took = timed(device.get, f"/api/parties/{code}/export.json")
        return status, took

    statuses, (few, many) = zip(
        *map(export, (parties.fewer_penalties, parties.penalties)), strict=True
    )
    return f"{tally(statuses)}, taking {many / few:.1f} times as long"


@row("500 sockets from one cookie")
def many_sockets(device, _parties):
    code = device.start_party()
    sockets = [device.party_socket(code) for _ in range(500)]
    device.command(code, "join", name="Ana")
    return tally("open" if each and is_open(each) else "refused or closed" for each in sockets)


@row("2,000 commands that change nothing", 30)
def needless_commands(device, _parties):
    code = device.start_party()
    device.command(code, "join", name="Ana")
    return tally(device.command(code, "rename", player="p1", name="Ana") for _ in range(2000))


@row("4,000 questions to `/api/referee`", 30)
def many_questions(device, _parties):
    question = {"pile": [["9H"]], "play": ["10S"]}
    return tally(device.post("/api/referee", question)[0] for _ in range(4000))


def _close_and_import(device, code):
    locked = device.command(code, "set_guards", locked=True)
    ended = device.command(code, "end_party")
    exported, file = device.get(f"/api/parties/{code}/export.json")
    return f"lock {locked}, end {ended}, export {exported}, import {device.post(IMPORT, file)[0]}"


@row("a party at 50,000 entries", 40)
def full_log(device, parties):
    return _close_and_import(device, parties.entries)


@row("a party past 20,000 penalties", 40)
def full_ledger(device, parties):
    return _close_and_import(device, parties.penalties)


@row("a `Host` of 2,200 characters or `[:::]`, and an upgrade with no key")
def bad_headers(device, _parties):
    code = device.start_party()
    statuses = [
        device.get(path, {"Host": host})[0]
        for host in ("a" * 2200, "[:::]")
        for path in ("/", f"/p/{code}/table", f"/p/{code}/qr.svg")
    ]
    return tally([*statuses, device.get(wire.SOCKET_PATH, wire.UPGRADE)[0]])


@row("malformed socket packets")
def malformed_packets(device, _parties):
    code = device.start_party()
    texts = (
        b"",
        b"x",
        b"9",
        b"4",
        b"49",
        b"42",
        b"42[",
        b"42{}",
        b"42[]",
        b"42[[]]",
        b"43",
        b"45x-",
    )
    nested = b'42["command",' + b"[" * 50_000
    frames = [*map(frame, (*texts, nested, b"\xff")), frame(b"\0", opcode=2), frame(b"", opcode=3)]
    sockets = [device.another().party_socket(code) for _ in frames]
    for connection, sent in zip(sockets, frames, strict=True):
        try_sending(connection, sent)
    time.sleep(1)
    return tally("ignored" if is_open(each) else "closed" for each in sockets)
