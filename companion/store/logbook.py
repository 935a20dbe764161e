"""Reading and appending entries."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from peewee import Database, DatabaseError, IntegrityError, InterfaceError
from playhouse.pool import MaxConnectionsExceeded, PooledSqliteDatabase

from companion.party.access import Device
from companion.party.log import Entry
from companion.rules.refusals import Unavailable
from companion.store.migrations import migrate
from companion.store.rows import EntryRow, HostKeyRow, NeedlessCommandRow, PartyRow

_DECODER = msgspec.json.Decoder(Entry)


class ConflictError(Exception):
    """Another writer took that code or version first."""


class Receipt(msgspec.Struct, frozen=True):
    entry: int | None
    """None if the command changed nothing."""


class Logbook:
    def __init__(self, database: Database) -> None:
        migrate(database)
        self._database = database

    @classmethod
    def in_file(cls, path: Path) -> "Logbook":
        path.parent.mkdir(parents=True, exist_ok=True)
        # A commit returns only once it would survive a power cut.
        pragmas = {"journal_mode": "wal", "synchronous": "full", "foreign_keys": "on"}
        # Waiting for a lock holds up every party, so give up soon and let the phone try again.
        pragmas["busy_timeout"] = "250"
        return cls(
            PooledSqliteDatabase(str(path), pragmas=pragmas, timeout=10, check_same_thread=False)
        )

    def begin(self, code: str, entry: Entry, device: Device, host_key: str) -> None:
        with self._connected() as database, database.atomic():
            PartyRow.insert(code=code).execute(database)
            HostKeyRow.insert(party=code, digest=host_key).execute(database)
            self._insert(code, entry, device, None)

    def append(self, code: str, entry: Entry, device: Device, command: str | None) -> None:
        with self._connected():
            self._insert(code, entry, device, command)

    def entries(self, code: str, after: int = 0) -> list[tuple[Entry, Device]]:
        query = (
            EntryRow.select(EntryRow.body, EntryRow.device)
            .where(EntryRow.party == code, EntryRow.version > after)
            .order_by(EntryRow.version)
        )
        with self._connected() as database:
            return [(_DECODER.decode(body), device) for body, device in database.execute(query)]

    def receipt(self, code: str, device: Device, command: str) -> Receipt | None:
        """What became of this command, if it has been here before."""
        key = {"party": code, "device": device, "command": command}
        with self._connected() as database:
            if version := EntryRow.select(EntryRow.version).filter(**key).scalar(database):
                return Receipt(version)
            return (
                Receipt(None)
                if NeedlessCommandRow.select().filter(**key).exists(database)
                else None
            )

    def note_needless(self, code: str, device: Device, command: str) -> None:
        row = NeedlessCommandRow.insert(party=code, device=device, command=command)
        with self._connected() as database:
            row.on_conflict_ignore().execute(database)

    def add_host_key(self, code: str, digest: str) -> None:
        with self._connected() as database:
            HostKeyRow.insert(party=code, digest=digest).on_conflict_ignore().execute(database)

    def has_host_key(self, code: str, digest: str) -> bool:
        with self._connected() as database:
            return bool(HostKeyRow.select().filter(party=code, digest=digest).exists(database))

    def check(self) -> None:
        with self._connected() as database:
            PartyRow.select().exists(database)

    def _insert(self, code: str, entry: Entry, device: Device, command: str | None) -> None:
        body = msgspec.json.encode(entry).decode()
        row = EntryRow.insert(
            party=code, version=entry.version, device=device, command=command, body=body
        )
        row.execute(self._database)

    @contextmanager
    def _connected(self) -> Iterator[Database]:
        try:
            with self._database.connection_context():
                yield self._database
        except IntegrityError as error:
            raise ConflictError from error
        except (DatabaseError, InterfaceError, MaxConnectionsExceeded) as error:
            raise Unavailable(
                "unavailable",
                "The server cannot save just now: its disk may be full. Trying again is safe.",
            ) from error
