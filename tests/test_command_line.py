import io
import re
import socket
import subprocess
import sys
from contextlib import closing

import peewee
import pytest
from PIL import Image

from companion.server.listening import listen
from companion.store.migrations import MIGRATIONS, migrate
from companion.web.addresses import CONTAINER_ONLY, LOOPBACK_ONLY, NO_NETWORK
from tests.support.client import Client
from tests.support.english import english
from tests.support.screens import read_qr
from tests.support.server import CHECKOUT, Server, run_companion


def run(*options, **variables):
    return run_companion("--host", "127.0.0.1", *options, **variables)


def as_picture(printed):
    lines = [line for line in printed.splitlines() if re.fullmatch(r"[ ▀▄█]{20,}", line)]
    rows = [[char in dark for char in line] for line in lines for dark in ("▀█", "▄█")]
    picture = Image.new("1", (len(rows[0]), len(rows)))
    picture.putdata([not dark for row in rows for dark in row])
    picture.resize((picture.width * 8, picture.height * 8)).save(png := io.BytesIO(), "png")
    return png.getvalue()


def test_the_terminal_shows_the_address_and_a_qr_code_that_scans(tmp_path):
    with Server(tmp_path, "--public-url", "http://party.test:8000/") as server:
        assert "http://party.test:8000\n" in server.printed()
        assert read_qr(as_picture(server.printed())) == "http://party.test:8000"


def test_the_terminal_says_when_the_server_listens_on_loopback_alone(own_server):
    assert english(LOOPBACK_ONLY) in own_server.printed()
    assert "On a phone" not in own_server.printed()


@pytest.mark.parametrize(
    ("address", "problem"), [("169.254.8.8", NO_NETWORK), ("172.17.0.1@docker0", CONTAINER_ONLY)]
)
def test_the_terminal_says_when_phones_may_not_reach_the_address(tmp_path, address, problem):
    (listing := tmp_path / "addresses").write_text(address)
    with Server(
        tmp_path, command=(sys.executable, "-m", "tests.support.movable", listing)
    ) as server:
        assert english(problem) in server.printed()
        assert "169.254" not in server.printed()


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with closing(listen(lambda *_: [], "127.0.0.1", [port, 0])) as server:
            assert server.server_port != port
        stopped = run("--database", tmp_path / "parties.db", PORT=str(port))
    assert stopped.stderr == f"Error: Cannot listen on 127.0.0.1:{port}: the port is in use.\n"


@pytest.mark.parametrize(
    ("options", "saying"),
    [
        (["--database", CHECKOUT / "Procfile" / "parties.db"], "Cannot use"),
        (["--redis", "redis://127.0.0.1:abc"], "takes a redis:// URL"),
        (["--public-url", "example.test"], "write it like https://"),
    ],
)
def test_a_bad_option_gets_a_sentence_and_no_traceback(options, saying):
    stopped = run(*options)
    assert stopped.returncode
    assert saying in stopped.stderr
    assert "Traceback" not in stopped.stderr


@pytest.mark.parametrize(
    ("variables", "options", "saying"),
    [
        ({"DYNO": "web.1"}, [], "heroku addons:create heroku-postgresql"),
        ({"DYNO": "web.1", "DATABASE_URL": ""}, ["--database", ""], "heroku addons:create"),
        ({"RENDER": "true"}, [], "Set DATABASE_URL"),
    ],
)
def test_a_host_that_loses_its_disk_needs_a_database(tmp_path, variables, options, saying):
    stopped = run(*options, HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path), **variables)
    assert (stopped.returncode, [*tmp_path.iterdir()]) == (1, [])
    assert saying in stopped.stderr


def test_a_file_that_was_named_is_served_on_such_a_host(tmp_path, monkeypatch):
    monkeypatch.setenv("DYNO", "web.1")
    with Server(tmp_path) as server:
        assert Client(server.url).start_party()["code"]


def test_installed_from_a_wheel_it_runs_a_party_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    install = ["install", "--no-deps", "--no-index", "--target", site, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)

    with Server(tmp_path, command=(sys.executable, "-m", "companion"), cwd=site) as server:
        host = Client(server.url)
        host.start_party()
        host.add_players("Ana", "Ben", "Cy")
        assert host.record_hand("Cy", "Ben", "Ana")["view"]["hand"] == 2
        assets = re.findall(r'"(/static/[^"]+)"', host.http.get(f"{server.url}/p/{host.code}").text)
        assert {host.http.get(server.url + asset).status_code for asset in assets} == {200}
    assert [*site.glob("*/companion*")], "the `companion` command should have been installed"


def test_a_database_from_a_newer_version_gets_one_line(tmp_path):
    path = tmp_path / "parties.db"
    migrate(peewee.SqliteDatabase(path), (*MIGRATIONS, ()))
    assert (
        run("--database", path).stderr
        == f"Error: {path} is from a newer version. Upgrade to open it.\n"
    )
