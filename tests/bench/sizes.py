"""How large things are: the view, a first load, and the server's memory as parties go by."""

import json
import os
import statistics
import subprocess

import msgspec
from playwright.sync_api import sync_playwright

from companion.common.languages import languages
from tests.bench.measuring import HERE, drive, megabytes, report
from tests.support.client import Client
from tests.support.english import english
from tests.support.names import CROWD
from tests.support.programs import chromium_on_path
from tests.support.screens import Screen
from tests.support.table import Table

PREFETCHED = ("sheets.js", "sheets.css")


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
            f"{len(msgspec.json.encode(english(table.view)))} bytes",
        )


def _page_size(host, language):
    """Only the page itself differs between languages."""
    page = host.http.get(f"{host.url}/p/{host.code}?lang={language}")
    return int(page.headers["Content-Length"])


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
        files = phone.page.evaluate(fetched)
        later = sum(size for name, size in files if name.endswith(PREFETCHED))
        sizes = [size for name, size in files if not name.endswith(PREFETCHED)]
        report(
            "a first load, through to being seated",
            f"{sum(sizes) / 1000:.1f} kB in {len(sizes)} requests, then {later / 1000:.1f} kB idly",
        )
        english = _page_size(host, "en")
        for code in [*languages()][1:]:
            report(f"more in {code}", f"{(_page_size(host, code) - english) / 1000:.1f} kB")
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


def closed_sockets(_folder, server):
    sizes = [megabytes(server)]
    for _ in range(6):
        drive("visits", server.url, 4000)
        sizes.append(megabytes(server))
    report(
        "memory at first, and after each 4,000 of 24,000 sockets opened and closed",
        f"{', '.join(f'{size:.0f}' for size in sizes)} MB",
    )
