"""PostgreSQL and Redis of our own, on loopback and in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import psycopg
import pytest
import redis
import trustme

from tests.support.programs import postgres_folder
from tests.support.server import free_port, wait_for


class Service:
    user = None

    def __enter__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="companion-"))
        self.prepare()
        return self.start()

    def start(self):
        command = [*map(str, self.command())]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen(command, cwd=self.folder, user=self.user, **quiet)
        wait_for(self.answers, seconds=60)
        return self

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait(60)

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    def prepare(self):
        if not postgres_folder():
            pytest.skip("PostgreSQL tests: PostgreSQL is not installed")
        if os.geteuid() == 0:  # It refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        initdb = [
            postgres_folder() / "initdb",
            "--no-sync",
            "-E",
            "UTF8",
            "--no-locale",
            "-U",
            "companion",
            "data",
        ]
        subprocess.run(initdb, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        return (
            postgres_folder() / "postgres",
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            self.port,
            "-k",
            "",
            "-F",  # No fsync: tests stop PostgreSQL, but never the machine.
        )

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgres://companion:p%40ss@127.0.0.1:{self.port}/{name}"


class PgBouncer(Service):
    """In transaction mode, with one server connection that all its clients must share."""

    def __init__(self, postgres):
        self._postgres = postgres
        self.user = postgres.user

    def prepare(self):
        self._program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
        if not self._program:
            pytest.skip("pooler tests: PgBouncer is not installed")
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._postgres.port} user=companion\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )

    def command(self):
        return self._program, "pgbouncer.ini"

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True

    def in_front_of(self, url):
        return self._url(url.rpartition("/")[2])

    def _url(self, name):
        return f"postgres://companion@127.0.0.1:{self.port}/{name}"


class Redis(Service):
    def prepare(self):
        if not shutil.which("redis-server"):
            pytest.skip("Redis tests: Redis is not installed")
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self):
        return "redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""

    def answers(self):
        with suppress(redis.ConnectionError), redis.from_url(self.url) as client:
            return client.ping()

    def subscribers(self):
        with redis.from_url(self.url) as client:
            return client.pubsub_numsub("companion")[0][1]


class TlsRedis(Redis):
    """Nobody knows its certificate's signer. `url` names the signer, and `bare_url` does not."""

    def prepare(self):
        super().prepare()
        signer = trustme.CA()
        signer.cert_pem.write_to_path(self.folder / "signer.pem")
        own = signer.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
        own.write_to_path(self.folder / "own.pem")
        self.bare_url = f"rediss://:s3cret@127.0.0.1:{self.port}"
        self.url = f"{self.bare_url}?{urlencode({'ssl_ca_certs': self.folder / 'signer.pem'})}"

    def command(self):
        return (
            *("redis-server", "--bind", "127.0.0.1", "--port", 0, "--save", ""),
            *("--tls-port", self.port, "--tls-auth-clients", "no", "--requirepass", "s3cret"),
            *("--tls-cert-file", "own.pem", "--tls-key-file", "own.pem"),
        )
