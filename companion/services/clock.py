"""The server's clock. Taps are put in order by it, so it never goes back."""

import time
from collections.abc import Callable

LONGEST_STEP_MS = 3 * 60 * 60 * 1000
"""The largest step back that is smoothed over. A larger one means that the date was wrong."""
CATCHING_UP = 0.9
"""The speed at which time passes until the machine's clock has caught up."""


class Clock:
    """A clock that follows the machine's, but runs a little slow while that has been put back."""

    def __init__(self, machine: Callable[[], float], elapsed: Callable[[], float]) -> None:
        """Take two clocks in seconds: `machine` since 1970, and `elapsed`, which cannot be set."""
        self._machine, self._elapsed = machine, elapsed
        self._latest, self._read_at = 0.0, elapsed()

    def resume_from(self, at: int) -> None:
        """Go on from a time that was stored before a restart, if the machine is now behind it."""
        if 0 < at - self() < LONGEST_STEP_MS:
            self._latest = at

    def __call__(self) -> int:
        """Return the time in milliseconds since 1970."""
        machine, read_at = self._machine() * 1000, self._elapsed()
        least = self._latest + max(0, read_at - self._read_at) * 1000 * CATCHING_UP
        self._latest = least if 0 < least - machine < LONGEST_STEP_MS else machine
        self._read_at = read_at
        return int(self._latest)


now = Clock(time.time, time.monotonic)
