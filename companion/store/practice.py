"""Each device's practice matches, and the Daily match's deals and leaderboard."""

from typing import Literal

import msgspec

from companion.party.access import Device
from companion.practice.match import Match
from companion.store.storage import Statement, Storage

Slot = Literal["free", "daily"]
"""A device has one match of each kind."""

_DECODER = msgspec.json.Decoder(Match)


class Saved(msgspec.Struct, frozen=True):
    step: int
    """Rises with each save, so that a move is made once however often it is sent."""
    match: Match


class Score(msgspec.Struct, frozen=True):
    position: int
    name: str
    points: int
    is_yours: bool


def load(storage: Storage, device: Device, slot: Slot) -> Saved | None:
    query = "SELECT step, body FROM practice WHERE device = ? AND slot = ? ORDER BY step DESC"
    rows = storage.read(query, device, slot)
    return Saved(rows[0][0], _DECODER.decode(rows[0][1])) if rows else None


def save(
    storage: Storage, device: Device, slot: Slot, saved: Saved, at: int, points: int | None
) -> None:
    """`points` ends a Daily match. Raises `ConflictError` if that step was saved already."""
    body, match = msgspec.json.encode(saved.match).decode(), saved.match
    statements: list[Statement] = [
        ("INSERT INTO practice VALUES (?, ?, ?, ?, ?)", (device, slot, saved.step, at, body)),
        (
            "DELETE FROM practice WHERE device = ? AND slot = ? AND step < ?",
            (device, slot, saved.step),
        ),
    ]
    if points is not None:
        first_only = "INSERT INTO daily_score VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        statements.append((first_only, (match.day, device, match.name, points, at)))
    storage.write(*statements)


def seed_of(storage: Storage, day: str, fresh: str) -> str:
    """`fresh` becomes the day's if it has none yet."""
    storage.write(("INSERT INTO daily_seed VALUES (?, ?) ON CONFLICT DO NOTHING", (day, fresh)))
    return str(storage.read("SELECT seed FROM daily_seed WHERE day = ?", day)[0][0])


def leaderboard(storage: Storage, day: str, device: Device, length: int) -> tuple[list[Score], int]:
    """The best, with this device's own wherever it stands, and how many have played."""
    query = """
        SELECT standing, name, points, device, players FROM (
            SELECT name, points, device, COUNT(*) OVER () AS players,
                RANK() OVER (ORDER BY points DESC) AS standing,
                ROW_NUMBER() OVER (ORDER BY points DESC, at) AS line
            FROM daily_score WHERE day = ?
        ) AS ranked WHERE line <= ? OR device = ? ORDER BY line
    """
    rows = storage.read(query, day, length, device)
    scores = [Score(at, name, points, whose == device) for at, name, points, whose, _ in rows]
    return scores, rows[0][4] if rows else 0


def forget_before(storage: Storage, at: int, day: str) -> None:
    """A day's seed and scores stay together, so that nobody gets a second first attempt."""
    storage.write(
        ("DELETE FROM practice WHERE at < ?", (at,)),
        ("DELETE FROM daily_score WHERE day < ?", (day,)),
        ("DELETE FROM daily_seed WHERE day < ?", (day,)),
    )
