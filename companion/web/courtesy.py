"""How long work lets the parties go first."""

import time

import gevent

from companion.store.storage import Storage

STINT_SECONDS = 0.0005
COMMIT_WAIT_SECONDS = 0.001
MOST_COMMIT_WAITS = 10


class Courtesy:
    """Called often by long work. After each stint, it returns only when no tap is waiting."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._since = time.monotonic()

    def __call__(self) -> None:
        if time.monotonic() - self._since < STINT_SECONDS:
            return
        gevent.idle()
        # The thread that commits needs Python's lock, and would wait 5 ms each time for it.
        for _ in range(MOST_COMMIT_WAITS):
            if not self._storage.commits_in_thread:
                break
            gevent.sleep(COMMIT_WAIT_SECONDS)
        self._since = time.monotonic()
