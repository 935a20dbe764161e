"""Writes that wait together on SQLite."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.common.refusals import Unavailable
from companion.store.storage import ConflictError, Storage
from tests.support.server import wait_for

WAL_HEADER_BYTES, FRAME_HEADER_BYTES, PAGE_BYTES = 32, 24, 4096


def adding(day, seed="seed"):
    return "INSERT INTO daily_seed VALUES (?, ?)", (day, seed)


def commits_in(log):
    """Count the log's commit frames. SQLite syncs once for each."""
    frames = log.read_bytes()[WAL_HEADER_BYTES:]
    starts = range(0, len(frames), FRAME_HEADER_BYTES + PAGE_BYTES)
    return sum(any(frames[start + 4 : start + 8]) for start in starts)


@pytest.fixture
def together(tmp_path):
    """Gives a function that queues writes behind a slow one.

    It returns the type of each one's error, the days that were stored, and the group's commits.
    """
    disk_is_free = threading.Event()
    storage = Storage(tmp_path / "parties.db", lambda work: disk_is_free.wait(20) and work())

    def write(*writes):
        before = commits_in(log := tmp_path / "parties.db-wal")
        with ThreadPoolExecutor(len(writes) + 1) as pool:
            pool.submit(storage.write, adding("slow"))
            wait_for(lambda: storage.is_writing_in_thread and not storage._backend._waiting)
            outcomes = []
            for statements in writes:
                outcomes.append(pool.submit(storage.write, *statements))
                wait_for(lambda: len(storage._backend._waiting) == len(outcomes))
            disk_is_free.set()
        errors = [each.exception() and type(each.exception()) for each in outcomes]
        days = storage.read("SELECT day FROM daily_seed WHERE day != 'slow' ORDER BY day")
        return errors, "".join(day for (day,) in days), commits_in(log) - before - 1

    write.storage = storage
    yield write
    storage.close()


def test_they_share_one_commit(together):
    assert together(*([adding(day)] for day in "abcdef")) == ([None] * 6, "abcdef", 1)


def test_a_conflict_undoes_all_of_its_own_write_and_nothing_else(together):
    assert together(
        [adding("a"), adding("b")],
        [adding("c"), adding("a")],
        [adding("b")],
        [adding("d"), adding("e")],
    ) == ([None, ConflictError, ConflictError, None], "abde", 1)


def test_a_write_that_fills_the_disk_fails_alone(together):
    ((pages,),) = together.storage.read("PRAGMA page_count")
    together.storage.read(f"PRAGMA max_page_count = {pages + 2}")
    errors, days, _ = together([adding("a")], [adding("b", "x" * 100_000)], [adding("c")])
    assert (errors, days) == ([None, Unavailable, None], "ac")


def test_a_value_that_cannot_be_stored_fails_alone(together):
    errors, days, _ = together([adding("a")], [adding("b"), adding("c", 2**64)], [adding("d")])
    assert (errors, days) == ([None, OverflowError, None], "ad")
