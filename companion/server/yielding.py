"""Yielding to the event loop, so that long work and busy connections do not delay commands."""

import time
from contextlib import closing, suppress

import gevent

from companion.store.storage import Storage

SLICE_SECONDS = 0.0005
COMMIT_WAIT_SECONDS = 0.001
LONGEST_WAIT_SECONDS = 0.02
OVERDUE_SLICE_SECONDS = 0.01


class YieldToCommands:
    """Pauses long work, which calls it often, after each time slice until no tap is waiting.

    A busy server may never have such a moment. The wait then ends at a deadline and earns a longer
    slice, so that all long work together gets up to a third of the time.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._slice_ends = time.monotonic() + SLICE_SECONDS
        self._overdue_from = 0.0

    def __call__(self) -> None:
        if time.monotonic() < self._slice_ends:
            return
        was_idle = self._wait_until_idle()
        now = time.monotonic()
        if was_idle or now < self._overdue_from:
            self._slice_ends = now + SLICE_SECONDS
        else:
            self._slice_ends = now + OVERDUE_SLICE_SECONDS
            self._overdue_from = self._slice_ends + LONGEST_WAIT_SECONDS

    def _wait_until_idle(self) -> bool:
        with suppress(TimeoutError), gevent.Timeout(LONGEST_WAIT_SECONDS, TimeoutError):
            gevent.idle()
            # The thread that commits needs Python's lock, and would wait 5 ms each time for it.
            while self._storage.is_writing_in_thread:
                gevent.sleep(COMMIT_WAIT_SECONDS)
            return True
        return False


def take_turns() -> None:
    """Let every connection that is ready go once. `gevent.sleep(0)` would not look for them."""
    hub = gevent.get_hub()
    with closing(hub.loop.timer(0)) as next_round:
        hub.wait(next_round)
