"""Which parties are nights of one crew, and which of its players are one person."""

from companion.store.logbook import Night
from companion.store.storage import Storage


def nights_with(storage: Storage, code: str) -> dict[str, Night]:
    """By code, earliest first."""
    query = """
        SELECT code, crew, night FROM party
        WHERE crew = (SELECT crew FROM party WHERE code = ?) ORDER BY night
    """
    return {each: Night(crew, number) for each, crew, number in storage.read(query, code)}


def merges_in(storage: Storage, crew: str) -> dict[str, str]:
    """Each merged person, and the one whom they were merged into."""
    return dict(storage.read("SELECT person, kept FROM merged_person WHERE crew = ?", crew))


def merge(storage: Storage, crew: str, person: str, kept: str) -> None:
    insert = "INSERT INTO merged_person VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    storage.write((insert, (crew, person, kept)))


def separate(storage: Storage, crew: str, person: str) -> None:
    storage.write(("DELETE FROM merged_person WHERE crew = ? AND person = ?", (crew, person)))
