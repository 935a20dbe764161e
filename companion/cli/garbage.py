"""Schedules garbage collection, so that memory stays level and taps seldom wait for it.

Python's own triggers suit a busy server badly. They let thousands of young objects pile up, because
they count allocations less frees. They also start full collections when there is nothing to free,
and with thousands of sockets open each of those pauses every party.
"""

import gc
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.event import Event

AFTER_A_TAP_SECONDS = 0.02
FEWEST_ENDED = 500
_NEVER = 2**31 - 1


class Collector:
    """Wraps the app, and takes over from Python's triggers.

    A request ends in reference cycles. If it lasted long enough for them to grow old, as a socket
    does, only a full collection frees them. One runs when as many such requests have ended as are
    still open, so both the garbage and the cost of collecting it stay in proportion to the load.
    """

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._open = self._ended_old = 0
        self._tapped = Event()
        gc.freeze()  # What is loaded by now stays for good, so collections need not look at it.
        gc.set_threshold(400, 2, _NEVER)
        gevent.spawn(self._collect_young_after_taps)

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        agings = _agings()
        self._open += 1
        try:
            return self._app(environ, respond)
        finally:
            self._open -= 1
            self._ended_old += _agings() != agings
            if self._ended_old >= max(FEWEST_ENDED, self._open):
                self._ended_old = 0
                gevent.spawn(gc.collect)

    def note_tap(self, *_: object) -> None:
        self._tapped.set()

    def _collect_young_after_taps(self) -> None:
        while self._tapped.wait():
            gevent.sleep(AFTER_A_TAP_SECONDS)
            self._tapped.clear()
            gc.collect(1)


def _agings() -> int:
    """Return the number of collections so far whose survivors became old."""
    return sum(generation["collections"] for generation in gc.get_stats()[1:])
