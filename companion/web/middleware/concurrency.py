"""How much costly work runs at once in this process, whatever the rate limits allow."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from weakref import WeakValueDictionary

from companion.common.refusals import TooFast

IMPORTS_AT_ONCE = 3
IMPORTS_FROM_ONE_ADDRESS = 2
LONGEST_WAIT_SECONDS = 20

_importers: list[str] = []
_locks: WeakValueDictionary[tuple[str, str], RLock] = WeakValueDictionary()


@contextmanager
def turn_to_import(address: str) -> Iterator[None]:
    """Reserve one of the turns to import, or refuse at once. No address can hold them all."""
    if len(_importers) >= IMPORTS_AT_ONCE or _importers.count(address) >= IMPORTS_FROM_ONE_ADDRESS:
        raise TooFast("too_fast", "The server is busy opening other files. Try again in a minute.")
    _importers.append(address)
    try:
        yield
    finally:
        _importers.remove(address)


@contextmanager
def turn_to_report(code: str, report: str) -> Iterator[None]:
    """Wait until nobody else is making this report of this party. No other party waits for it."""
    lock = _locks.setdefault((code, report), RLock())
    if not lock.acquire(timeout=LONGEST_WAIT_SECONDS):
        raise TooFast("too_fast", "Too many people are asking for that. Try again in a minute.")
    try:
        yield
    finally:
        lock.release()
