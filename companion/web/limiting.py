"""Rate limits, far above any real party: twenty phones behind one address never meet one."""

from flask import request
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from companion.party.access import Device
from companion.rules.refusals import TooFast

COMMANDS_PER_DEVICE = parse("1200 per minute")
COMMANDS_PER_ADDRESS = parse("12000 per minute")
PARTIES_PER_ADDRESS = parse("1000 per hour")
WRONG_CODES_PER_ADDRESS = parse("200 per minute")
_ONCE = parse("1 per minute")


class Limiter:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._windows = FixedWindowRateLimiter(MemoryStorage())

    def count_command(self, device: Device) -> None:
        self._count(COMMANDS_PER_DEVICE, device)
        self._count(COMMANDS_PER_ADDRESS, _address())

    def count_new_party(self) -> None:
        self._count(PARTIES_PER_ADDRESS, _address())

    def count_wrong_code(self, code: str) -> None:
        """Asking again for the same one is a phone whose party is gone, and not a guess."""
        self.check_guessing()
        if self._windows.hit(_ONCE, _address(), code[:20]):
            self._count(WRONG_CODES_PER_ADDRESS, _address())

    def check_guessing(self) -> None:
        if self._enabled and not self._windows.test(WRONG_CODES_PER_ADDRESS, _address()):
            raise _too_fast()

    def _count(self, limit: RateLimitItem, key: str) -> None:
        if self._enabled and not self._windows.hit(limit, key):
            raise _too_fast()


def _address() -> str:
    return request.remote_addr or ""


def _too_fast() -> TooFast:
    return TooFast("too_fast", "That is too many requests. Wait a little, and try again.")
