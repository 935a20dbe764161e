"""Writes to an SQLite file, and keeps its write-ahead log folded into it."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from playhouse.pool import PooledSqliteDatabase

from companion.store.databases import SQLITE_LOCK_WAIT_MS, Sql

Offload = Callable[[Callable[[], Any]], Any]
"""A function that runs work where it can wait for the disk without blocking other requests."""

FOLD_PATIENCE_SECONDS = 2
FOLD_RETRY_SECONDS = 0.01


@dataclass
class _Write:
    """One caller's statements, and what became of them."""

    statements: list[Sql]
    is_done: bool = False
    error: Exception | None = None


class SqliteFile:
    """Runs statements on SQLite. Writes that wait together are committed together, in one sync.

    SQLite commits to a log beside the file. To *fold* the log is to copy it into the file and empty
    it, after which the file alone is the whole database, and deleted rows are nowhere.
    """

    def __init__(self, database: PooledSqliteDatabase, offload: Offload) -> None:
        self._database, self._offload = database, offload
        self._log = Path(f"{database.database}-wal")
        self._log_as_last_seen: tuple[int, int] | None = None
        self._is_fold_overdue = False
        self._waiting: deque[_Write] = deque()
        self._turn = Lock()

    @property
    def is_writing(self) -> bool:
        return self._turn.locked()

    def read(self, sql: Sql) -> list[Any]:
        with self._database.connection_context():
            return [*self._database.execute_sql(*sql)]

    def write(self, statements: list[Sql]) -> None:
        """Return once the statements are on disk, or raise with none of them applied."""
        write = _Write(statements)
        self._waiting.append(write)
        with self._turn:
            if not write.is_done:  # Otherwise an earlier caller's commit included it.
                self._commit_waiting()
        if write.error:
            raise write.error

    def fold_log(self) -> bool:
        """Fold the log, and return False if another process kept it in use for too long."""
        deadline = time.monotonic() + FOLD_PATIENCE_SECONDS
        while not self._try_to_fold():
            if time.monotonic() > deadline:
                self._is_fold_overdue = True
                return False
            time.sleep(FOLD_RETRY_SECONDS)
        return True

    def fold_log_if_idle(self) -> None:
        """Fold the log if no process has written since the last call, or if `fold_log` failed."""
        try:
            log = self._log.stat()
        except OSError:
            return
        before, self._log_as_last_seen = self._log_as_last_seen, (log.st_size, log.st_mtime_ns)
        if log.st_size and (before == self._log_as_last_seen or self._is_fold_overdue):
            self._try_to_fold()

    def close(self) -> None:
        self.fold_log()
        with self._turn:
            self._database.close_all()

    def _commit_waiting(self) -> None:
        group = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            with self._database.connection_context():
                self._offload(partial(_commit, self._database.connection(), group))
        except Exception as error:
            for write in group:
                write.error = error
        for write in group:
            write.is_done = True

    def _try_to_fold(self) -> bool:
        with self._turn, self._database.connection_context():
            is_folded: bool = self._offload(partial(_fold, self._database.connection()))
        self._is_fold_overdue &= not is_folded
        return is_folded


# The functions below run in the worker thread, which would print a raised error as a crash.


def _commit(connection: sqlite3.Connection, group: list[_Write]) -> None:
    """Run the writes in one transaction, and give each the error that it met, if any."""
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for write in group:
                write.error = _apply(connection, write.statements)
    except Exception as error:
        is_locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        for write in group:
            if is_locked or len(group) == 1:
                write.error = error
            else:  # One write may be to blame, such as a large one on a nearly full disk.
                _commit(connection, [write])


def _apply(connection: sqlite3.Connection, statements: list[Sql]) -> Exception | None:
    """Run one caller's statements. If one breaks a constraint, undo them and return the error."""
    # SQLite undoes a lone statement by itself, and each call here has to wait for Python's lock.
    needs_savepoint = len(statements) > 1
    if needs_savepoint:
        connection.execute("SAVEPOINT write")
    try:
        for sql in statements:
            connection.execute(*sql)
    except sqlite3.IntegrityError as error:
        if needs_savepoint:
            connection.execute("ROLLBACK TO write")
        return error
    return None


def _fold(connection: sqlite3.Connection) -> bool:
    """Try once to fold the log. Waiting here for a reader would hold up every writer."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        is_busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:  # The disk may be full. The log still holds every commit.
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout = {SQLITE_LOCK_WAIT_MS}")
    return not is_busy
