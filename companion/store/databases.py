"""Opens an SQLite file or a PostgreSQL database, and covers the differences between the two."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from peewee import Database, ImproperlyConfigured, PostgresqlDatabase, Query
from playhouse import db_url
from playhouse.pool import PooledPostgresqlDatabase, PooledSqliteDatabase

POOL_WAIT_SECONDS = 10
SQLITE_LOCK_WAIT_MS = 1000
POSTGRES_WAIT_SECONDS = 4
POSTGRES_CONNECTIONS = 8
"""The most that one process opens. The smallest hosted plans allow about 20 in all."""

Sql = tuple[str, tuple[object, ...]]
"""The text of a statement and the values of its placeholders."""
Statement = Query | Sql
"""A query built from the models, or plain SQL with `?` for each value."""


class PostgresPool(PooledPostgresqlDatabase):
    """A pool that limits the wait for a lock in each transaction.

    The limit is not set on the connection, because a pooler such as PgBouncer lends that to others.
    """

    def begin(self, isolation_level: str | None = None) -> None:
        super().begin(isolation_level)
        limit = f"SET LOCAL lock_timeout = '{POSTGRES_WAIT_SECONDS}s'"
        self.execute_sql(limit)  # type: ignore[no-untyped-call]


def sqlite_path(location: str) -> Path | None:
    """Return the path of the SQLite file that `location` names, or None if it names a server."""
    path = location.removeprefix("sqlite:///")
    return None if "://" in path else Path(path).expanduser()


def open_database(location: str) -> PooledSqliteDatabase | PostgresPool:
    """Return a connection pool for the path of an SQLite file, or for a `postgres://` URL."""
    if path := sqlite_path(location):
        path = Path(os.path.realpath(path))  # SQLite keeps its log beside a link's target.
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)  # SQLite gives its other files the same mode.
        pragmas = {
            "busy_timeout": SQLITE_LOCK_WAIT_MS,
            "journal_mode": "wal",
            "synchronous": "full",  # A commit returns only once it would survive a power cut.
            "fullfsync": "on",  # On macOS, a plain fsync leaves it in the drive's cache.
            "foreign_keys": "on",
            "secure_delete": "on",  # A deleted party is overwritten, so it cannot be recovered.
        }
        return PooledSqliteDatabase(
            str(path), pragmas=pragmas, timeout=POOL_WAIT_SECONDS, check_same_thread=False
        )
    if not location.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("it must be the path of an SQLite file, or a postgres:// URL")
    if not find_spec("psycopg"):
        raise ImproperlyConfigured("PostgreSQL needs the `hosted` extra to be installed")
    options = {
        "connect_timeout": POSTGRES_WAIT_SECONDS,
        "prepare_threshold": None,  # Behind a pooler, the next statement meets another session.
        "tcp_user_timeout": 10_000,
        **db_url.parse(location, unquote_password=True, unquote_user=True),
    }
    return PostgresPool(  # type: ignore[no-untyped-call]
        max_connections=POSTGRES_CONNECTIONS,
        timeout=POOL_WAIT_SECONDS,
        prefer_psycopg3=True,
        **options,
    )


def make_private(path: Path) -> None:
    """Take away other users' access to an SQLite file, its log and the log's index."""
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        # The file may belong to another user, or be on a disk that has no permissions.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & stat.S_IRWXU)


def compiled(database: Database, statement: Statement) -> Sql:
    """Return the statement in the dialect of `database`, ready for its driver."""
    if isinstance(statement, tuple):
        text, values = statement
        return text.replace("?", database.param), values
    text, parameters = database.get_sql_context().sql(statement).query()
    return text, tuple(parameters)


@contextmanager
def exclusive_transaction(database: Database, *locking: Statement) -> Iterator[None]:
    """Open a transaction that other writers must wait for.

    SQLite locks the whole file. PostgreSQL takes the locks that the `locking` statements ask for.
    """
    is_postgres = isinstance(database, PostgresqlDatabase)
    with database.atomic() if is_postgres else database.atomic("IMMEDIATE"):
        for statement in locking if is_postgres else ():
            database.execute_sql(*compiled(database, statement))
        yield
