"""How long a tap takes: in one party, in a crowd of them, and late in a long night."""

import statistics
import sys
import time

from companion.common.languages import languages
from tests.bench.measuring import HERE, drive, megabytes, report
from tests.support.client import Client
from tests.support.server import Server

PARTIES, MOST_PARTIES, SECONDS = 400, 1000, 60
PEER = ("node", HERE / "boardgame.js")


def one_party(folder, server):
    with (
        Server(folder, command=(sys.executable, "-m", "tests.bench.relay")) as relay,
        Server(folder, command=PEER) as in_memory,
    ):
        times = drive("compare", server.url, relay.url, in_memory.url)
    report(f"median tap to all 8, with a view of {times['size']} bytes", f"{times['ours']:.2f} ms")
    _report_against("the relay", times["relay"], times["ours"])
    _report_against("boardgame.io in memory", times["inMemory"], times["ours"])
    return times["relay"]


def saving(folder, server):
    with Server(folder, "--files", folder / "matches", command=PEER) as in_files:
        times = drive("compareSaving", server.url, in_files.url)
    _report_against("boardgame.io with its file store", times["inFiles"], times["ours"])


def _report_against(peer, theirs, ours):
    report(f"against {peer}, at {theirs:.2f} ms", f"{ours / theirs:.2f}×")


def crowd(folder, server):
    _play_crowd(server, PARTIES, one_party(folder, server))


def big_crowd(folder, server):
    _play_crowd(server, MOST_PARTIES, one_party(folder, server))


def _play_crowd(server, parties, relay):
    times, label = drive("crowd", server.url, parties, SECONDS), f"{parties:,} parties"
    report(f"{label}: commands lost", f"{times['lost']} of {times['commands']}")
    report(f"{label}: p99 against the relay", f"{times['p99']:.1f} ms, {times['p99'] / relay:.1f}×")
    report(
        f"{label}: median, longest, and the driver's own stalls",
        f"{times['median']:.1f} ms, {times['longest']:.0f} ms, {times['driverStall']:.1f} ms",
    )
    report(f"{label}: peak memory", f"{megabytes(server, 'VmHWM'):.0f} MB")


def many_languages(_folder, server):
    times = drive("languages", server.url, *languages())
    report("median tap at an English table", f"{times['english']:.2f} ms")
    report("at a French table", f"{times['french'] / times['english']:.2f}×")
    report(f"at a table of {len(languages())} languages", f"{times['all'] / times['english']:.2f}×")


def long_night(_folder, server):
    times = drive("longNight", server.url)
    report("a command at hand 600 against hand 6", f"{times['late'] / times['early']:.2f}×")
    report(
        "the view at hand 600 against hand 6", f"{times['lateSize'] / times['earlySize'] - 1:+.1%}"
    )
    report("an undo at hand 600", f"{times['undo'] / times['late']:.2f}×")
    openings = []
    for _ in range(5):
        server.kill()
        server.start()
        started = time.perf_counter()
        Client(server.url, times["code"]).view()
        openings.append((time.perf_counter() - started) * 1000)
    opening = statistics.median(openings)
    report("opening it from disk", f"{opening:.0f} ms, {opening / times['late']:.0f}×")
