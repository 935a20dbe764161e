"""Decrees, the uses of the right to make them, and the rounds that they run."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.party.state.players import Order, PlayerId
from companion.rules.card_power import MOST_POWERS, CardPower
from companion.rules.declared.power import Life
from companion.rules.decree_deck import DECK, CardEffect
from companion.rules.settings import DEFAULTS, Settings, amend
from companion.rules.switches import without

Naming = Literal["office", "person"]

MOST_DECREES = 50
ROUND_LEAD_IN_MS = 3_000
ROUND_MS = 10_000


class Decree(Struct, frozen=True, omit_defaults=True):
    id: str
    author: PlayerId
    cost: int
    life: Life
    term: int
    match: int
    text: str | None = None
    """The author's own words, if the decree is not a card of the deck."""
    card: str | None = None
    names: Naming | None = None
    appointee: PlayerId | None = None
    by_dealer: bool = False
    switch: Mapping[str, object] | None = None
    """One card rule, and the value that it has while this decree lasts.

    For `card_powers`, the value is only the powers that are added to the table's.
    """
    drops: Annotated[tuple[CardPower, ...], Meta(max_length=MOST_POWERS)] = ()
    """The table's card powers that this decree takes away."""

    @property
    def effect(self) -> CardEffect | None:
        return DECK[self.card].effect if self.card else None

    @property
    def can_be_broken(self) -> bool:
        return self.effect is None and self.switch is None

    @property
    def own_words(self) -> tuple[str, ...]:
        """The parts of the decree that a player typed: its text, or the names of powers."""
        powers = (*amend(DEFAULTS, self.switch or {}).card_powers, *self.drops)
        return tuple(filter(None, (self.text, *(power.name for power in powers))))

    def applied_to(self, settings: Settings) -> Settings | None:
        """Return `settings` with this decree's switch, or None if that gives too many powers."""
        switch = self.switch or {}
        switched = amend(settings, switch)
        if "card_powers" not in switch:
            return switched
        kept = without(settings.card_powers, self.drops)
        powers = (*kept, *without(switched.card_powers, kept))
        return replace(settings, card_powers=powers) if len(powers) <= MOST_POWERS else None

    def holds_under(self, settings: Settings) -> bool:
        """Return whether `settings` agree with the decree's switch, or it has none."""
        return not self.switch or self.applied_to(settings) == settings


class UsedRight(Struct, frozen=True, omit_defaults=True):
    """A use of the right to decree or repeal."""

    term: int
    dealer: PlayerId | None
    """The dealer who used the right, or None if the President did."""
    elected: PlayerId | None = None
    """The player who had won the term, if the President used the right."""


class Round(Struct, frozen=True):
    """A Waterfall or a Chain of Command."""

    decree: str
    caller: PlayerId
    order: Order
    term: int
    starts: int | None
    """When the round starts, or None while it waits for the President's approval."""

    def is_running(self, at: int) -> bool:
        return self.starts is not None and at < self.starts + ROUND_MS


class Statutes(Struct, frozen=True):
    made: tuple[Decree, ...] = ()
    """Every decree of the party, in force or not, because old penalties still refer to them."""
    ended: frozenset[str] = frozenset()
    withdrawn: frozenset[str] = frozenset()
    """The ended decrees whose making was undone. Reports leave them out."""
    used_rights: tuple[UsedRight, ...] = ()
    round: Round | None = None

    def decree(self, id: str | None) -> Decree | None:
        return next((each for each in reversed(self.made) if each.id == id), None)

    def ruled_in(self, term: int) -> bool:
        return any(right.term == term for right in self.used_rights)
