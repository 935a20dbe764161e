"""PostgreSQL and Redis of our own, on loopback and in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest
import redis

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
