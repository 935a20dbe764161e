"""Several processes, a Procfile host, and stopping gracefully."""

import os
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest
import requests

from companion.server.rate_limits import WRONG_CODES_PER_ADDRESS
from tests.support.client import Client
from tests.support.proxy import Proxy
from tests.support.server import CHECKOUT, Server, clean_environment, free_port, run_sql, wait_for
from tests.support.services import PgBouncer, TlsRedis

PHONE_WAITS_SECONDS = 5


def until_answered(client, type, **fields):
    """As a phone's outbox does: the same id until there is an answer."""
    return wait_for(
        lambda: (reply := client.post(type, **fields)).status_code != 503 and reply.json()
    )


def hears(socket, version):
    while (view := socket.next("view"))["version"] < version:
        pass
    return view


def test_two_processes_keep_one_history_through_races_and_restarts(cluster):
    postgres, redis, one, two = cluster
    ana = Client(one.url)
    ana.start_party()
    ben = Client(two.url, ana.code)
    acknowledged = {}

    def rename(client, name):
        player = client.player
        acknowledged[name] = until_answered(client, "rename", id=name, player=player, name=name)[
            "entry"
        ]

    for client, name in ((ana, "Ana"), (ben, "Ben")):
        client.player = client.send("join", name=name)["you"]["player"]
    with ana.socket() as anas, ben.socket() as bens:
        wait_for(lambda: redis.subscribers() == 2)
        with ThreadPoolExecutor(2) as thumbs:
            [
                *thumbs.map(
                    lambda client: [rename(client, f"{client.player} {n}") for n in range(25)],
                    (ana, ben),
                )
            ]
        assert sorted(acknowledged.values()) == [*range(4, 54)]
        assert hears(anas, 53) == hears(bens, 53) == ben.view()

        for service in (redis, postgres):
            service.stop()
            if service is redis:
                rename(ana, "Without Redis")
                assert ben.view() == ana.view()
            else:
                assert ana.post("add_player", id="lost", name="Cy").status_code == 503
            service.start()
            wait_for(lambda: redis.subscribers() == 2)
            rename(ben, f"After {type(service).__name__}")
            latest = max(acknowledged.values())
            assert hears(anas, latest) == hears(bens, latest)

    one.kill()
    ana.url = two.url
    rename(ana, "Moved over")
    stored = run_sql(two.database, "SELECT command, version FROM entry WHERE version > 3")
    assert sorted(stored) == sorted(acknowledged.items())


def test_rate_limits_are_shared_and_fall_back_to_memory(cluster):
    _, redis, one, two = cluster
    guesser = Client(one.url).http

    def guess(server, times):
        return [
            guesser.get(f"{server.url}/api/parties/{server.port}{n}").status_code
            for n in range(times)
        ][-1]

    half = WRONG_CODES_PER_ADDRESS.amount // 2
    assert (guess(one, half), guess(two, half + 1)) == (404, 429)
    redis.stop()
    assert (guess(two, 1), guess(two, 2 * half + 1)) == (404, 429)


def test_sigterm_finishes_a_command_under_way(tmp_path, postgres):
    with Server(tmp_path, database=postgres.new_database()) as server, ThreadPoolExecutor() as pool:
        host = Client(server.url)
        host.start_party()
        with psycopg.connect(server.database) as slow:
            slow.execute("LOCK TABLE entry IN EXCLUSIVE MODE")
            reply = pool.submit(host.post, "add_player", name="Ana")
            wait_for(lambda: run_sql(server.database, "SELECT 1 FROM pg_locks WHERE NOT granted"))
            status = pool.submit(server.terminate)
            wait_for(lambda: "event=stopping" in server.printed())
        assert (reply.result().json()["entry"], status.result()) == (2, 0)
    lines = server.printed().split("Ctrl+C to stop.\n\n")[1].splitlines()
    assert [re.fullmatch(r"\S+Z INFO event=(\w+).*", line)[1] for line in lines] == [
        "stopping",
        "joined",
    ]
    assert not re.search(f"Ana|{host.code}|p%40ss", server.printed())


@pytest.mark.parametrize("lasting", [True, False])
def test_the_procfile_runs_a_party_and_warns_of_a_disk_that_does_not_last(
    tmp_path, postgres, lasting
):
    port, output = free_port(), tmp_path / "output"
    variables = {
        "PATH": os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"])),
        "PORT": str(port),
        "COMPANION_HOST": "127.0.0.1",
        "XDG_DATA_HOME": str(tmp_path),
        "HOME": str(tmp_path),
        **({"DATABASE_URL": postgres.new_database()} if lasting else {}),
    }
    host = Client(f"http://127.0.0.1:{port}")

    def is_up():
        with suppress(requests.ConnectionError):
            return host.http.get(f"{host.url}/healthz").ok

    command = [sys.executable, "-m", "honcho", "start", "web"]
    with (
        output.open("w") as log,
        subprocess.Popen(
            command, cwd=CHECKOUT, env=clean_environment(**variables), stdout=log
        ) as honcho,
    ):
        try:
            wait_for(is_up, seconds=60)
            host.start_party()
            host.add_players("Ana", "Ben", "Cy")
            assert host.record_hand("Cy", "Ben", "Ana")["view"]["hand"] == 2
        finally:
            honcho.terminate()
    assert ("throw their disk away" in output.read_text("utf-8")) != lasting


@pytest.fixture
def pooler(postgres):
    with PgBouncer(postgres) as running:
        yield running


@pytest.mark.parametrize(("pooled", "lock"), [(False, "EXCLUSIVE"), (True, "ACCESS EXCLUSIVE")])
def test_a_locked_postgres_gives_a_refusal_and_then_service_again(
    request, tmp_path, postgres, pooled, lock
):
    direct = postgres.new_database()
    database = request.getfixturevalue("pooler").in_front_of(direct) if pooled else direct
    with Server(tmp_path, database=database) as server:
        host = Client(server.url)
        host.start_party()
        with psycopg.connect(direct) as other:
            other.execute(f"LOCK TABLE entry IN {lock} MODE")
            assert host.post("add_player", id="a", name="Ana").status_code == 503
        assert until_answered(host, "add_player", id="a", name="Ana")["entry"] == 2


@pytest.mark.parametrize("silent_from", ["the first byte", "mid-connection"])
def test_a_silent_postgres_gives_every_caller_a_refusal_before_a_phone_gives_up(
    tmp_path, postgres, silent_from
):
    with Proxy() as proxy, socket.create_server(("127.0.0.1", 0)) as mute:
        proxy.target = postgres.port
        database = postgres.new_database().replace(f":{postgres.port}/", f":{proxy.port}/")
        with Server(tmp_path, database=database) as server, ThreadPoolExecutor(24) as pool:
            hosts = [Client(server.url) for _ in range(12)]
            [*pool.map(Client.start_party, hosts)]
            proxy.target = mute.getsockname()[1]
            if silent_from == "mid-connection":
                proxy.stall()
            else:
                proxy.down = True
                wait_for(lambda: not hosts[0].http.get(f"{server.url}/healthz").ok)
                proxy.down = False

            def tap(number, host):
                time.sleep(number / 10)
                started = time.monotonic()
                status = host.post("add_player", name="Ana").status_code
                return status, time.monotonic() - started < PHONE_WAITS_SECONDS

            # Half of them queue behind one party's lock, and the rest outnumber the connections.
            callers = [each for host in hosts for each in (hosts[0].another(), host)]
            for each in callers[::2]:
                each.http.cookies.update(hosts[0].http.cookies)
            assert [*pool.map(tap, range(24), callers)] == [(503, True)] * 24

            proxy.target = postgres.port
            added = pool.map(lambda host: until_answered(host, "add_player", name="Ben"), hosts)
            assert [each["entry"] for each in added] == [2] * 12


def test_two_processes_share_a_pooled_connection_and_leave_nothing_on_it(
    tmp_path, postgres, pooler
):
    database = pooler.in_front_of(postgres.new_database())
    with Server(tmp_path, database=database) as one, Server(tmp_path, database=database) as two:
        host = Client(one.url)
        host.start_party()
        host.add_players("Ana", "Ben", "Cy")
        for server in (one, two) * 8:  # psycopg would prepare a statement at its sixth use.
            host.url = server.url
            view = host.record_hand("Cy", "Ben", "Ana")["view"]
            assert host.view() == view
    assert run_sql(database, "SELECT name FROM pg_prepared_statements") == []
    assert run_sql(database, "SHOW lock_timeout") == [("0",)]


@pytest.mark.parametrize("verified", [True, False])
def test_redis_over_tls_carries_views_and_rate_limits(tmp_path, verified):
    with TlsRedis() as redis:
        options = ["--redis", *([redis.url] if verified else [redis.bare_url, "--redis-no-verify"])]
        with Server(tmp_path, *options) as one, Server(tmp_path, *options) as two:
            ana = Client(one.url)
            ana.start_party()
            with Client(two.url, ana.code).socket() as bens:
                wait_for(redis.subscribers)
                ana.add_players("Ana")
                assert hears(bens, 2) == ana.view()
            for guess in range(WRONG_CODES_PER_ADDRESS.amount):
                ana.http.get(f"{one.url}/api/parties/{guess}")
            assert ana.http.get(f"{two.url}/api/parties/another").status_code == 429
    assert "reason=" not in one.printed() + two.printed()


def test_an_unknown_redis_certificate_is_refused_and_the_log_says_why(tmp_path):
    with TlsRedis() as redis, Server(tmp_path, "--redis", redis.bare_url) as server:
        said = "event=redis_unreachable reason=.*certificate verify failed.*--redis-no-verify"
        wait_for(lambda: re.search(said, server.printed()))
        host = Client(server.url)
        host.start_party()
        assert host.send("add_player", name="Ana")["entry"] == 2
    assert "s3cret" not in server.printed()
