"""Queries about crews: which parties are a crew's nights, and which players are one person."""

from peewee import Query, fn

from companion.party.state.access import Device
from companion.store.models import EntryRow, MergedPersonRow, PartyRow
from companion.store.storage import Storage


def crew_of(storage: Storage, code: str) -> str | None:
    """Return the id of the party's crew, or None if there is no such party."""
    rows = storage.read(PartyRow.select(PartyRow.crew).where(PartyRow.code == code))
    return rows[0][0] if rows else None


def nights_of(storage: Storage, crew: str) -> dict[str, int]:
    """Map the code of each of the crew's parties to its version, earliest night first."""
    version = EntryRow.select(fn.MAX(EntryRow.version)).where(EntryRow.party == PartyRow.code)
    query = PartyRow.select(PartyRow.code, version).where(PartyRow.crew == crew)
    return dict(storage.read(query.order_by(PartyRow.night)))


def founder_of(storage: Storage, crew: str) -> Device | None:
    """Return the device that started the crew, or None if the crew has no nights."""
    rows = storage.read(founder_query(crew))
    return rows[0][0] if rows else None


def founder_query(crew: str) -> Query:
    """Build the query of `founder_of`, which a new night also uses to copy the founder."""
    night = PartyRow.alias()
    return night.select(night.founder).where(night.crew == crew).limit(1)


def same_founding(storage: Storage, founded: int, device: Device) -> list[str]:
    """Return the crews that were founded at this time and have a night that `device` was at."""
    entries = EntryRow.select(EntryRow.version).where(
        EntryRow.party == PartyRow.code, EntryRow.device == device
    )
    query = (
        PartyRow.select(PartyRow.crew)
        .distinct()
        .where(PartyRow.founded == founded, fn.EXISTS(entries))
        .order_by(PartyRow.crew)
    )
    return [crew for (crew,) in storage.read(query)]


def merges_in(storage: Storage, crew: str) -> dict[str, str]:
    """Map each of the crew's merged people to the person whom they were merged into."""
    pairs = MergedPersonRow.select(MergedPersonRow.person, MergedPersonRow.kept)
    return dict(storage.read(pairs.where(MergedPersonRow.crew == crew)))


def merge(storage: Storage, crew: str, person: str, kept: str) -> None:
    """Record that `person` counts as `kept`, unless `person` is merged already."""
    storage.write(MergedPersonRow.insert(crew=crew, person=person, kept=kept).on_conflict_ignore())


def separate(storage: Storage, crew: str, person: str) -> None:
    """Undo the merge of `person` into someone else."""
    storage.write(
        MergedPersonRow.delete().where(
            MergedPersonRow.crew == crew, MergedPersonRow.person == person
        )
    )
