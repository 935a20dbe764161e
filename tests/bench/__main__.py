"""The benchmark: `tests/run --bench [PART...]`. It needs Linux and Node, and stays on loopback."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import msgspec
from playwright.sync_api import sync_playwright

from tests.bench.bots import contest, p99, taps_beside_practice, with_interval
from tests.support.client import Client
from tests.support.names import CROWD
from tests.support.programs import chromium_on_path
from tests.support.screens import Screen
from tests.support.server import Server
from tests.support.table import Table

HERE = Path(__file__).parent


def drive(*arguments):
    command = ["node", HERE / "driver.js", *map(str, arguments)]
    return json.loads(
        subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=900).stdout
    )


def megabytes(server, figure="VmRSS"):
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(re.search(rf"{figure}:\s+(\d+)", status)[1]) * 1024 / 1e6


def report(what, measured):
    print(f"| {what} | {measured} |", flush=True)


def one_party(folder, server):
    with (
        Server(folder, command=(sys.executable, "-m", "tests.bench.relay")) as relay,
        Server(folder, command=("node", HERE / "boardgame.js")) as boardgame,
    ):
        times = drive("compare", server.url, relay.url, boardgame.url)
    report(f"median tap to all 8, with a view of {times['size']} bytes", f"{times['ours']:.2f} ms")
    for name in ("relay", "boardgame"):
        report(f"against {name}, at {times[name]:.2f} ms", f"{times['ours'] / times[name]:.2f}×")
    return times["relay"]


def crowd(folder, server):
    relay = one_party(folder, server)
    times = drive("crowd", server.url, 400, 60)
    report("400 parties: commands lost", f"{times['lost']} of {times['commands']}")
    report(
        "400 parties: p99 against the relay", f"{times['p99']:.1f} ms, {times['p99'] / relay:.1f}×"
    )
    report(
        "400 parties: median, and the driver's own stalls",
        f"{times['median']:.1f} ms, {times['driverStall']:.1f} ms",
    )
    report("400 parties: peak memory", f"{megabytes(server, 'VmHWM'):.0f} MB")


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


def view_size(_folder, _server):
    for preset in ("classic", "drinking"):
        table, names = (
            Table(preset, match_hands=0, decrees="any_time", dealer_powers=False),
            CROWD[:12],
        )
        table.seat(*names)
        for _ in range(30):
            names = (*names[5:], *names[:5])
            table.play_hand(*names[:-1])
        for card in ("no_names", "no_cursing", "thumb_master", "little_man", "international"):
            table.decree(names[0], card=card)
        report(
            f"the view, 12 players and 5 decrees, {preset}",
            f"{len(msgspec.json.encode(table.view))} bytes",
        )


def first_load(_folder, server):
    host = Client(server.url)
    host.start_party()
    host.add_players("Ben", "Cy")
    url = f"http://party.test:{server.port}/p/{host.code}"
    flags = ["--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    fetched = (
        "() => performance.getEntries().filter(e => "
        "e.transferSize).map(e => [e.name, e.encodedBodySize])"
    )
    with sync_playwright() as playwright:
        phone = Screen(
            playwright.chromium.launch(executable_path=chromium_on_path(), args=flags).new_page()
        )
        phone.join(url, "Ana")
        sizes = [size for _, size in phone.page.evaluate(fetched)]
        report(
            "a first load, through to being seated",
            f"{sum(sizes) / 1000:.1f} kB in {len(sizes)} requests",
        )
        phone.page.goto(url)
        phone.sees("You’re in!")
        report(
            "assets fetched on a second visit",
            sum("/static/" in name for name, _ in phone.page.evaluate(fetched)),
        )

    lighthouse = [
        HERE / "node_modules/.bin/lighthouse",
        f"{server.url}/p/{host.code}",
        "--quiet",
        "--output=json",
    ]
    lighthouse += [
        "--only-categories=performance,accessibility",
        "--no-enable-error-reporting",
        "--chrome-flags=--headless --no-sandbox",
    ]
    environment = os.environ | {"CHROME_PATH": chromium_on_path()}
    runs = [
        json.loads(subprocess.check_output(lighthouse, env=environment, timeout=180))
        for _ in range(3)
    ]
    for category in ("performance", "accessibility"):
        score = statistics.median(run["categories"][category]["score"] for run in runs)
        report(f"Lighthouse {category}", round(100 * score))


def churn(_folder, server):
    host, sizes = Client(server.url), []
    for number in range(1, 5001):
        host.start_party()
        for name in ("Ana", "Ben", "Cy"):
            host.post("add_player", name=name)
        host.post("record_hand", hand=1, order=["p1", "p2", "p3"])
        if number % 1000 == 0:
            sizes.append(f"{megabytes(server):.0f}")
    report("memory after each 1,000 of 5,000 parties", f"{', '.join(sizes)} MB")


def bots(_folder, _server):
    for one, others in (("medium", "easy"), ("hard", "medium")):
        points, times = contest(one, others, hands=2000)
        report(f"one {one} among three {others}: points a hand", with_interval(points))
    report(
        "a move by hard: median and p99", f"{statistics.median(times):.1f} ms, {p99(times):.1f} ms"
    )


def thinking(_folder, server):
    for learners in (0, 4):
        times = taps_beside_practice(server, learners)
        report(
            f"a tap beside {learners} playing Hard bots flat out: median and p99",
            f"{statistics.median(times):.1f} ms, {p99(times):.1f} ms",
        )


PARTS = {
    each.__name__: each
    for each in (one_party, crowd, long_night, view_size, first_load, churn, bots, thinking)
}

if __name__ == "__main__":
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=HERE, check=True)
    for part in sys.argv[1:] or [*PARTS][1:]:  # The crowd begins with one party.
        # Beside the checkout, since a temporary folder may be in memory and commit for free.
        with (
            tempfile.TemporaryDirectory(dir=HERE) as folder,
            Server(Path(folder), "--no-rate-limits") as server,
        ):
            PARTS[part](Path(folder), server)
