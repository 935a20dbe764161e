"""Runs statements on PostgreSQL, and gives up on a silent server before a phone gives up on us."""

import time
from typing import Any

import gevent
from gevent.event import AsyncResult
from peewee import IntegrityError, OperationalError
from playhouse.pool import PooledPostgresqlDatabase

from companion.store.databases import POSTGRES_WAIT_SECONDS, Sql

PATIENCE_SECONDS = 3
"""A phone waits five seconds for an answer, and a refusal is better than none."""
FAIL_FAST_SECONDS = 1
"""For this long after a timeout, callers are refused at once.

Those who were queued behind a party's lock have already waited, and must not each wait again.
"""

# If we give up and the server never hears of it, it must still release the transaction's locks.
_BEGIN = f"""
    BEGIN;
    SET LOCAL lock_timeout = '{POSTGRES_WAIT_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '{POSTGRES_WAIT_SECONDS}s'
"""


class PostgresServer:
    """Runs each transaction within one deadline, which covers connecting and every wait."""

    def __init__(self, database: PooledPostgresqlDatabase) -> None:
        self._database = database
        self._fails_fast_until = 0.0

    def read(self, sql: Sql) -> list[Any]:
        return self._within_deadline([sql])

    def write(self, statements: list[Sql]) -> None:
        self._within_deadline(statements)

    def close(self) -> None:
        self._database.close_all()

    def _within_deadline(self, statements: list[Sql]) -> list[Any]:
        if time.monotonic() < self._fails_fast_until:
            raise OperationalError("PostgreSQL has just timed out")
        # Even handing a connection back can wait, because peewee's pool connects while it holds its
        # lock. So the work has a greenlet of its own, which answers first and tidies up afterwards.
        answer: AsyncResult[list[Any]] = AsyncResult()
        gevent.spawn(self._answer, statements, answer)
        return answer.get() or []

    def _answer(self, statements: list[Sql], answer: "AsyncResult[list[Any]]") -> None:
        try:
            with gevent.Timeout(PATIENCE_SECONDS):
                answer.set(self._transact(statements))
        except IntegrityError as error:
            answer.set_exception(error)
        except gevent.Timeout:
            self._fails_fast_until = time.monotonic() + FAIL_FAST_SECONDS
            answer.set_exception(OperationalError("PostgreSQL timed out"))
            self._drop_connections()
        except Exception as error:
            answer.set_exception(error)
            self._drop_connections()
        finally:
            self._database.close()

    def _drop_connections(self) -> None:
        """Close this connection, and the idle ones, which a restart or a network fault ends too."""
        if not self._database.is_closed():
            self._database.connection().close()
        self._database.close_idle()

    def _transact(self, statements: list[Sql]) -> list[Any]:
        cursor = self._database.execute_sql(_BEGIN)
        try:
            for sql in statements:
                cursor = self._database.execute_sql(*sql)
        except IntegrityError:
            self._database.rollback()
            raise
        rows = [*cursor] if cursor.description else []
        self._database.commit()
        return rows
