"""Stores each device's practice matches, and the Daily match's seeds and leaderboard."""

from typing import Literal

import msgspec
from peewee import EXCLUDED, SQL, Case, Select, fn

from companion.party.state.access import Device
from companion.practice.match import Match
from companion.store.databases import Statement
from companion.store.models import DailyScoreRow, DailySeedRow, PracticeRow
from companion.store.storage import Storage

Slot = Literal["free", "daily"]
"""The kind of a practice match. A device has at most one match of each kind."""

_DECODER = msgspec.json.Decoder(Match)


class Saved(msgspec.Struct, frozen=True):
    step: int
    """The number of saves so far. It lets a move be made once, however often it is sent."""
    match: Match


class Score(msgspec.Struct, frozen=True):
    position: int
    name: str
    points: int
    is_yours: bool


class Idle(msgspec.Struct, frozen=True):
    """The practice that pruning would delete."""

    before: int
    matches: int
    """The number of matches that were last saved before that time."""
    days: list[str]
    """The days whose Daily seed and scores nobody is using."""


def load(storage: Storage, device: Device, slot: Slot) -> Saved | None:
    """Return the device's match of this kind, or None if it has none."""
    query = PracticeRow.select(PracticeRow.step, PracticeRow.body)
    rows = storage.read(query.where(PracticeRow.device == device, PracticeRow.slot == slot))
    return Saved(rows[0][0], _DECODER.decode(rows[0][1])) if rows else None


def save(
    storage: Storage, device: Device, slot: Slot, saved: Saved, at: int, points: int | None
) -> None:
    """Save a match. Raises `ConflictError` unless its step follows the stored one.

    Pass `points` when a Daily match ends. They count only for the device's first attempt that day.
    """
    match = saved.match
    statements = [_saving(device, slot, saved, at)]
    if match.day and not (match.results or match.moves):
        attempt = DailyScoreRow.insert(
            day=match.day, device=device, attempt=match.id, name=match.name, at=at
        )
        statements.append(attempt.on_conflict_ignore())
    if points is not None:
        score = DailyScoreRow.update(points=points, at=at).where(
            DailyScoreRow.day == match.day,
            DailyScoreRow.device == device,
            DailyScoreRow.attempt == match.id,
        )
        statements.append(score)
    storage.write(*statements)


def seed_of(storage: Storage, day: str, fresh: str) -> str:
    """Return the seed of the day's Daily match. If the day has none yet, `fresh` becomes it."""
    storage.write(DailySeedRow.insert(day=day, seed=fresh).on_conflict_ignore())
    ((seed,),) = storage.read(DailySeedRow.select(DailySeedRow.seed).where(DailySeedRow.day == day))
    return str(seed)


def leaderboard(storage: Storage, day: str, device: Device, length: int) -> tuple[list[Score], int]:
    """Return the day's best scores, plus the device's own, and how many players have finished."""
    best_first = DailyScoreRow.points.desc()
    ranked = DailyScoreRow.select(
        DailyScoreRow.name,
        DailyScoreRow.points,
        DailyScoreRow.device,
        fn.COUNT(DailyScoreRow.device).over().alias("players"),
        fn.RANK().over(order_by=[best_first]).alias("standing"),
        fn.ROW_NUMBER().over(order_by=[best_first, DailyScoreRow.at]).alias("line"),
    ).where(DailyScoreRow.day == day, DailyScoreRow.points.is_null(False))
    row = ranked.c
    rows = storage.read(
        Select([ranked], [row.standing, row.name, row.points, row.device, row.players])
        .where((row.line <= length) | (row.device == device))
        .order_by(row.line)
    )
    scores = [Score(at, name, points, whose == device) for at, name, points, whose, _ in rows]
    return scores, rows[0][4] if rows else 0


def idle_before(storage: Storage, at: int, day: str) -> Idle:
    """Find the matches last saved before `at`, and the Daily's days before `day` that are over.

    `at` must be the time when `day` began, so that a day's seed, attempts and scores go together.
    An earlier day is not over while a match that was saved since `at` belongs to it.
    """
    recent = PracticeRow.select(PracticeRow.body).where(
        PracticeRow.slot == "daily", PracticeRow.at >= at
    )
    in_use = {_DECODER.decode(body).day for (body,) in storage.read(recent)}
    earlier = DailySeedRow.select(DailySeedRow.day).where(DailySeedRow.day < day)
    ((matches,),) = storage.read(PracticeRow.select(fn.COUNT(SQL("*"))).where(PracticeRow.at < at))
    return Idle(at, matches, sorted({each for (each,) in storage.read(earlier)} - in_use))


def forget(storage: Storage, idle: Idle) -> None:
    """Delete what `idle_before` found, except for any match that has been saved since."""
    storage.write(PracticeRow.delete().where(PracticeRow.at < idle.before))
    for day in idle.days:
        storage.write(
            DailyScoreRow.delete().where(DailyScoreRow.day == day),
            DailySeedRow.delete().where(DailySeedRow.day == day),
        )


def _saving(device: Device, slot: Slot, saved: Saved, at: int) -> Statement:
    body = msgspec.json.encode(saved.match).decode()
    # Any step but the next becomes a null, which the table refuses, so the whole write fails.
    next_step = Case(None, [(PracticeRow.step + 1 == EXCLUDED.step, EXCLUDED.step)])
    insert = PracticeRow.insert(device=device, slot=slot, step=saved.step, at=at, body=body)
    return insert.on_conflict(
        conflict_target=[PracticeRow.device, PracticeRow.slot],
        update={PracticeRow.step: next_step},
        preserve=[PracticeRow.at, PracticeRow.body],
    )
