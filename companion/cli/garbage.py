"""Schedules garbage collection, so that memory stays level and taps seldom wait for it.

Python's own triggers suit a busy server badly. They let thousands of young objects pile up, because
they count allocations less frees. They also start full collections when memory has not grown at
all, and with thousands of sockets open each of those pauses every party.
"""

import gc
import sys
from collections.abc import Callable

import gevent
from gevent.event import Event

AFTER_A_TAP_SECONDS = 0.02
MEASURING_SECONDS = 1
GROWTH_ALLOWED = 0.5
"""The share by which the memory taken since the start may grow between full collections."""
LEAST_BLOCKS_ALLOWED = 20_000
_NEVER = 2**31 - 1


def schedule_collections() -> Callable[..., None]:
    """Take over from Python's triggers, and return a function to call at every tap."""
    gc.freeze()  # What is loaded by now stays for good, so collections need not look at it.
    gc.set_threshold(400, 2, _NEVER)
    tapped = Event()
    gevent.spawn(_collect_young_after_taps, tapped)
    gevent.spawn(_collect_all_after_growth)
    return lambda *_: tapped.set()


def _collect_young_after_taps(tapped: Event) -> None:
    while tapped.wait():
        gevent.sleep(AFTER_A_TAP_SECONDS)
        tapped.clear()
        gc.collect(1)


def _collect_all_after_growth() -> None:
    """Free old reference cycles, such as those that a closed socket leaves."""
    at_start = lowest = sys.getallocatedblocks()
    while True:
        gevent.sleep(MEASURING_SECONDS)
        blocks = sys.getallocatedblocks()
        lowest = min(lowest, blocks)
        if blocks - lowest > max((lowest - at_start) * GROWTH_ALLOWED, LEAST_BLOCKS_ALLOWED):
            gc.collect()
            lowest = sys.getallocatedblocks()
