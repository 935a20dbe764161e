"""Takes a command, records it, and tells the table. Nobody sees what is not yet on disk."""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from random import SystemRandom
from threading import RLock
from weakref import WeakValueDictionary

import msgspec

from companion.party.access import Device
from companion.party.codes import new_code, read_code
from companion.party.commands.base import Command
from companion.party.decide import admit_host, decide, founding
from companion.party.draft import Occasion
from companion.party.log import Entry, Party
from companion.rules.refusals import NotFound, NotYours
from companion.rules.settings import Settings
from companion.rules.words import quoted
from companion.store.logbook import ConflictError, Logbook
from companion.views.view import view_of

PARTIES_IN_MEMORY = 1000

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Page:
    """A party as it stood at one version."""

    code: str
    party: Party

    @cached_property
    def view(self) -> msgspec.Raw:
        """Encoded once, however many phones ask."""
        return msgspec.Raw(msgspec.json.encode(view_of(self.code, self.party)))


Listener = Callable[[Page, Page], None]
"""Hears of every change, as the page before it and the page after."""


class Clerk:
    def __init__(self, logbook: Logbook) -> None:
        self.logbook = logbook
        self.listeners: list[Listener] = []
        self._luck = SystemRandom()
        self._pages: OrderedDict[str, Page] = OrderedDict()
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()

    def found(
        self, device: Device, preset: str, settings: Settings, host_key: Callable[[str], str]
    ) -> str:
        """Start a party and give its code. `host_key` makes the party's key from that code."""
        while True:
            code = new_code(self._luck)
            with suppress(ConflictError):
                self.logbook.begin(code, founding(preset, settings, now()), device, host_key(code))
                return code

    def read(self, code: str) -> Page:
        with self.reading(code) as page:
            return page

    @contextmanager
    def reading(self, typed_code: str) -> Iterator[Page]:
        """The party's latest page, which stays the latest until the block ends."""
        code = read_code(typed_code)
        if code is None:
            raise _no_such_party(typed_code)
        with self._locks.setdefault(code, RLock()):
            page = self._pages.get(code) or self._caught_up(Page(code, Party()))
            if not page.party.version:
                raise _no_such_party(typed_code)
            self._keep(page)
            yield page

    def submit(self, code: str, device: Device, command: Command) -> tuple[int | None, Page]:
        """Give the entry that the command made, or None if it was already so, and the page."""
        with self.reading(code) as page:
            while True:
                if receipt := self.logbook.receipt(page.code, device, command.id):
                    if (receipt.entry or 0) > page.party.version:
                        page = self._turn(page, self._caught_up(page))
                    return receipt.entry, page
                entry = decide(page.party, command, self._occasion(device))
                if entry is None:
                    self.logbook.note_needless(page.code, device, command.id)
                    return None, page
                page, written = self._write(page, entry, device, command.id)
                if written:
                    return entry.version, page

    def admit_host(self, code: str, device: Device, host_key: str) -> Page:
        with self.reading(code) as page:
            if not self.logbook.has_host_key(page.code, host_key):
                raise NotYours("bad_host_link", "That is not this party’s host link.")
            while entry := admit_host(page.party, self._occasion(device)):
                page, _ = self._write(page, entry, device, None)
            return page

    def _write(
        self, page: Page, entry: Entry, device: Device, command: str | None
    ) -> tuple[Page, bool]:
        """If another process wrote that version first, catch up, for the caller to decide again."""
        after = Page(page.code, page.party.after(entry, device))
        try:
            self.logbook.append(page.code, entry, device, command)
        except ConflictError:
            return self._turn(page, self._caught_up(page)), False
        return self._turn(page, after), True

    def _turn(self, before: Page, after: Page) -> Page:
        self._keep(after)
        for listener in self.listeners:
            try:
                listener(before, after)
            except Exception:  # The entry is safe on disk, and phones ask for what they missed.
                logger.exception("Could not announce a change")
        return after

    def _caught_up(self, page: Page) -> Page:
        entries = self.logbook.entries(page.code, after=page.party.version)
        return Page(page.code, page.party.after_all(entries))

    def _keep(self, page: Page) -> None:
        self._pages[page.code] = page
        self._pages.move_to_end(page.code)
        if len(self._pages) > PARTIES_IN_MEMORY:
            self._pages.popitem(last=False)

    def _occasion(self, device: Device) -> Occasion:
        return Occasion(device, now(), self._luck)


def now() -> int:
    return time.time_ns() // 1_000_000


def _no_such_party(code: str) -> NotFound:
    return NotFound(
        "no_such_party",
        "There is no party with the code {code}. Check it, or scan the QR code again.",
        code=quoted(code),
    )
