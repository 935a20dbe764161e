"""The schema, as the steps that build it. A released step is never edited: add another."""

from collections.abc import Iterator
from contextlib import contextmanager

from peewee import Database, PostgresqlDatabase

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE party (code TEXT PRIMARY KEY)",
        """CREATE TABLE entry (
            party TEXT NOT NULL REFERENCES party (code),
            version INTEGER NOT NULL,
            device TEXT NOT NULL,
            command TEXT,
            body TEXT NOT NULL,
            PRIMARY KEY (party, version),
            UNIQUE (party, device, command)
        )""",
        """CREATE TABLE needless_command (
            party TEXT NOT NULL REFERENCES party (code),
            device TEXT NOT NULL,
            command TEXT NOT NULL,
            PRIMARY KEY (party, device, command)
        )""",
        """CREATE TABLE host_key (
            party TEXT NOT NULL REFERENCES party (code),
            digest TEXT NOT NULL,
            PRIMARY KEY (party, digest)
        )""",
    ),
)


class NewerSchemaError(Exception):
    """A later release wrote this database, and this one might damage it."""


def migrate(database: Database, migrations: tuple[tuple[str, ...], ...] = MIGRATIONS) -> None:
    """Bring the schema up to date, wholly or not at all."""
    with database.connection_context():
        if database.table_exists("schema_version") and _version(database) == len(migrations):
            return  # Without a lock, so that a busy database can still be opened.
    with database.connection_context(), _alone(database):
        database.execute_sql("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        current = _version(database)
        if current > len(migrations):
            raise NewerSchemaError
        for version, statements in enumerate(migrations[current:], current + 1):
            for statement in statements:
                database.execute_sql(statement)
            database.execute_sql(f"INSERT INTO schema_version VALUES ({version})")


def _version(database: Database) -> int:
    return database.execute_sql("SELECT MAX(version) FROM schema_version").fetchone()[0] or 0


@contextmanager
def _alone(database: Database) -> Iterator[None]:
    """A transaction that a second process, starting at the same moment, waits for."""
    is_postgres = isinstance(database, PostgresqlDatabase)
    with database.atomic() if is_postgres else database.atomic("IMMEDIATE"):
        if is_postgres:
            database.execute_sql("SET LOCAL lock_timeout = 0")
            database.execute_sql("SELECT pg_advisory_xact_lock(hashtext('companion schema'))")
        yield
