"""The server is killed, upgraded, starved of disk and put behind a proxy."""

import gzip
import shutil
import sqlite3
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import count
from random import Random

import pytest
import requests
import trustme

from tests.support.client import Client
from tests.support.proxy import Proxy
from tests.support.server import CHECKOUT, Server, run_sql, wait_for

KILLS = 50


def gather(server, new_phone, site=None):
    host = Client(server.url)
    host.start_party()
    site = site or f"http://party.test:{server.port}"
    phone = new_phone().join(f"{site}/p/{host.code}", "Ana")
    host.add_players("Ben", "Cy")
    phone.sees("Cy joined.")
    return host, phone


@pytest.mark.long
def test_after_fifty_kills_under_load_every_acknowledged_command_is_there_once(tmp_path, new_phone):
    acknowledged, running = {}, True

    def keep_renaming(client, player):
        for number in count():
            name = f"{player} {number}"
            while name not in acknowledged:
                with suppress(requests.RequestException):
                    reply = client.post("rename", id=name, player=player, name=name)
                    acknowledged[name] = reply.json()["entry"]
                    continue
                time.sleep(0.02)
            if not running:
                return

    with Server(tmp_path, "--no-rate-limits") as server, ThreadPoolExecutor() as pool:
        host, phone = gather(server, new_phone)
        guests = [host.another() for _ in range(3)]
        players = [
            guest.send("join", name=f"G{n}")["you"]["player"] for n, guest in enumerate(guests)
        ]
        load = [*map(lambda *job: pool.submit(keep_renaming, *job), guests, players)]
        rng = Random(50)
        try:
            for _ in range(KILLS):
                time.sleep(rng.uniform(0.02, 0.12))
                server.kill()
                server.start()
        finally:
            running = False
        assert [job.result(timeout=30) for job in load] == [None] * 3
        host.send("start_hand")
        phone.sees("Hand 1 started.")
        phone.does_not_see("Reconnecting…")

    with closing(sqlite3.connect(server.database)) as database:
        stored = database.execute("SELECT command, version FROM entry WHERE body LIKE '%renamed%'")
        assert sorted(stored) == sorted(acknowledged.items())
    assert len(acknowledged) > KILLS


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(server):
    """No file may hold a whole page of the log, so the server's next entry cannot be written."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("filling the disk needs Linux")
    before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    yield
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked_database, full_disk])
def test_when_nothing_can_be_saved_the_tap_waits_and_says_why(own_server, new_phone, trouble):
    host, phone = gather(own_server, new_phone)
    before = host.view()
    with trouble(own_server):
        assert host.post("add_player", name="Di").status_code == 503
        phone.tap("Start hand 1")
        phone.sees("The server cannot save just now")
        phone.look("cannot-save")
        assert host.view() == before
    phone.sees("Hand 1 started.")
    phone.does_not_see("cannot save")
    own_server.kill()
    own_server.start()
    assert host.view()["version"] == before["version"] + 1


@pytest.mark.parametrize("hostname", ["party.test", "localhost"])
def test_after_an_upgrade_pages_reload_themselves_and_keep_their_outbox(
    tmp_path, new_phone, hostname
):
    release = tmp_path / "release"
    for name in ("companion", "static", "templates"):
        shutil.copytree(CHECKOUT / name, release / name)
    shutil.copy(CHECKOUT / "pyproject.toml", release)
    with Server(tmp_path, cwd=release) as server:
        host, phone = gather(server, new_phone, f"http://{hostname}:{server.port}")
        if hostname == "localhost":
            phone.is_kept_offline()
        server.kill()
        phone.tap("Start hand 1")
        script = release / "static" / "js" / "phone" / "main.js"
        upgraded = script.read_text("utf-8").replace("m out!", "m upgraded!").encode()
        script.write_bytes(upgraded)
        script.with_suffix(".js.gz").write_bytes(gzip.compress(upgraded))
        server.start()
        phone.sees("I’m upgraded!", "Hand 1 started.")
        assert [item["text"] for item in host.view()["log"]].count("Hand 1 started.") == 1


@pytest.mark.parametrize("sub_path", ["", "/cards"])
def test_behind_an_https_proxy_that_sends_no_headers(tmp_path, new_phone, sub_path):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("party.test").configure_cert(tls)
    with Proxy(tls) as proxy:
        site = f"https://party.test:{proxy.port}{sub_path}"
        with Server(tmp_path, "--public-url", site) as server:
            proxy.target = server.port
            phone, frames = new_phone(), []
            phone.page.on(
                "websocket",
                lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)),
            )
            phone.page.goto(f"{site}/")
            phone.tap("Start a party")
            phone.sees("Take a seat")
            url = phone.page.url
            assert url.startswith(f"{site}/p/")
            assert phone.join(url, "Ana").scanned() == url
            wait_for(lambda: phone.page.title() and any('["view"' in frame for frame in frames))
            (cookie,) = phone.page.context.cookies()
            assert (cookie["secure"], cookie["path"]) == (True, sub_path or "/")
            phone.is_kept_offline()
            proxy.down = True
            phone.tab("Rules")
            phone.page.get_by_role("link", name="Rule book").click()
            phone.sees("How to play")


def test_a_phone_that_lands_on_either_process_ends_up_current(cluster, new_phone):
    _, redis, one, two = cluster
    host = Client(two.url)
    host.start_party()
    with Proxy() as balancer:
        balancer.target = one.port
        phone = new_phone().join(f"http://party.test:{balancer.port}/p/{host.code}", "Ana")
        redis.stop()
        host.add_players("Ben")
        phone.sees("Ben joined.")
        redis.start()
        balancer.target = two.port
        one.kill()
        phone.tab("Table")
        phone.add_player("Cy")
    assert len(host.view()["players"]) == 3


def test_after_a_restore_from_backup_pages_go_back_with_the_server(own_server, new_phone):
    host, phone = gather(own_server, new_phone)
    host.add_players("Di")
    phone.sees("Di joined.")
    own_server.kill()
    run_sql(own_server.database, "DELETE FROM entry WHERE version = 5")
    own_server.start()
    phone.sees("Cy joined.")
