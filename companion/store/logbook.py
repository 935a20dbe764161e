"""Reading and appending entries.

The statements are plain SQL: on the path of every tap, building a query cost more than running it.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from peewee import Database, DatabaseError, IntegrityError, InterfaceError, SqliteDatabase
from playhouse.pool import MaxConnectionsExceeded, PooledPostgresqlDatabase

from companion.party.access import Device
from companion.party.log import Entry
from companion.rules.refusals import Unavailable
from companion.store.databases import open_database
from companion.store.migrations import migrate

_DECODER = msgspec.json.Decoder(Entry)
_APPEND = "INSERT INTO entry (party, version, device, command, body) VALUES (?, ?, ?, ?, ?)"
_ADD_KEY = "INSERT INTO host_key (party, digest) VALUES (?, ?) ON CONFLICT DO NOTHING"
_RECEIPT = """
    SELECT version FROM entry WHERE party = ? AND device = ? AND command = ?
    UNION ALL SELECT NULL FROM needless_command WHERE party = ? AND device = ? AND command = ?
"""

Statement = tuple[str, tuple[object, ...]]
Offload = Callable[[Callable[[], Any]], Any]
"""Runs a function where it can wait for the disk without holding anything else up."""


class ConflictError(Exception):
    """Another writer took that code or version first, or deleted the party."""


class Receipt(msgspec.Struct, frozen=True):
    entry: int | None
    """None if the command changed nothing."""


class Logbook:
    def __init__(self, location: object, offload: Offload = lambda work: work()) -> None:
        self.database = open_database(str(location))
        self._offload = offload
        self._last_lockout: sqlite3.Error | None = None
        migrate(self.database)

    def begin(self, code: str, entry: Entry, device: Device, host_key: str) -> None:
        self._write(
            ("INSERT INTO party (code) VALUES (?)", (code,)),
            (_ADD_KEY, (code, host_key)),
            (_APPEND, (code, entry.version, device, None, _encoded(entry))),
        )

    def append(self, code: str, entry: Entry, device: Device, command: str | None) -> None:
        self._write(
            (
                _APPEND,
                (code, entry.version, device, command and _storable(command), _encoded(entry)),
            )
        )

    def entries(self, code: str, after: int = 0) -> list[tuple[Entry, Device]]:
        query = "SELECT body, device FROM entry WHERE party = ? AND version > ? ORDER BY version"
        return [(_DECODER.decode(body), device) for body, device in self._read(query, code, after)]

    def receipt(self, code: str, device: Device, command: str) -> Receipt | None:
        """What became of this command, if it has been here before."""
        found = self._read(_RECEIPT, *(code, device, _storable(command)) * 2)
        return Receipt(found[0][0]) if found else None

    def note_needless(self, code: str, device: Device, command: str) -> None:
        """It asked for what was already so. If it is sent again, it must not act then."""
        insert = "INSERT INTO needless_command VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        self._write((insert, (code, device, _storable(command))))

    def add_host_key(self, code: str, digest: str) -> None:
        self._write((_ADD_KEY, (code, digest)))

    def has_host_key(self, code: str, digest: str) -> bool:
        return bool(
            self._read("SELECT 1 FROM host_key WHERE party = ? AND digest = ?", code, digest)
        )

    def check(self) -> None:
        self._read("SELECT 1 FROM party LIMIT 1")

    def _read(self, query: str, *values: object) -> list[Any]:
        with self._connected() as database:
            return [*database.execute_sql(query.replace("?", database.param), values)]

    def _write(self, *statements: Statement) -> None:
        """All of them or none."""
        with self._connected() as database:
            if isinstance(database, SqliteDatabase):
                self._write_to_sqlite(database.connection(), statements)
            else:
                with database.atomic():
                    for statement, values in statements:
                        database.execute_sql(statement.replace("?", database.param), values)

    def _write_to_sqlite(
        self, connection: sqlite3.Connection, statements: tuple[Statement, ...]
    ) -> None:
        lockout_on_arrival = self._last_lockout

        def work() -> sqlite3.Error | None:
            # Those who queued behind a writer that was locked out do not each wait in their turn.
            if self._last_lockout is not lockout_on_arrival:
                return sqlite3.OperationalError("database is locked")
            error = _commit(connection, statements)
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                self._last_lockout = error
            return error

        if error := self._offload(work):
            raise error

    @contextmanager
    def _connected(self) -> Iterator[Database]:
        try:
            with self.database.connection_context():
                yield self.database
        except (IntegrityError, sqlite3.IntegrityError) as error:
            raise ConflictError from error
        except (DatabaseError, InterfaceError, MaxConnectionsExceeded, sqlite3.Error) as error:
            if isinstance(self.database, PooledPostgresqlDatabase):
                self.database.close_idle()  # After a restart of the server, they are all dead.
            raise Unavailable(
                "unavailable",
                "The server cannot save just now: its database is busy or full. "
                "Trying again is safe.",
            ) from error


def _commit(
    connection: sqlite3.Connection, statements: tuple[Statement, ...]
) -> sqlite3.Error | None:
    """An error is handed back, because a worker thread would print it as a crash."""
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statement in statements:
                connection.execute(*statement)
    except sqlite3.Error as error:
        return error
    return None


def _encoded(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


def _storable(command: str) -> str:
    """PostgreSQL's text cannot hold a NUL."""
    return command.replace("\\", "\\\\").replace("\0", "\\0")
