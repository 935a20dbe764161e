"""Merges two edits of the rules, so that the one saved later does not erase the other.

Each function takes `base`, which an edit started from, `edited`, which is what the edit made of
it, and `current`, which is what other edits have made of it since. Where both changed the very
same thing, `edited` wins.
"""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from msgspec.structs import astuple, replace

from companion.rules.card_power import CardPower, Does
from companion.rules.faces import rank_of
from companion.rules.settings import RULES, Settings, differences
from companion.rules.titles import Titles

T = TypeVar("T")
Powers = tuple[CardPower, ...]
PowerKey = tuple[frozenset[str], int | None, int]
"""A power's cards of one rank, its count, and how many earlier powers have the same two."""

_EXCLUSIVE_EFFECTS: set[Does] = {"clears", "transparent"}


def merged(base: Settings, edited: Settings, current: Settings) -> Settings:
    """Return `current` with the edit applied. The result may clash, or pass a list's limit."""
    edited = _sparing_the_clearing_card(base, edited, current)
    changes = {
        key: _merged_setting(key, base, edited, current) for key in differences(base, edited)
    }
    return replace(current, **changes)


def _sparing_the_clearing_card(base: Settings, edited: Settings, current: Settings) -> Settings:
    """Leave `clear_card` with the rank that another edit has given it to.

    It names only one rank, so a second rank gets the same power as one of the table's own.
    """
    if current.clear_card in (base.clear_card, edited.clear_card, "none"):
        return edited
    powers = edited.card_powers
    if edited.clear_card not in (base.clear_card, "none"):
        powers += (CardPower((edited.clear_card,), goes="on_anything", does=("clears",)),)
    return replace(edited, clear_card=base.clear_card, card_powers=powers)


def _merged_setting(key: str, *sides: Settings) -> object:
    base, edited, current = (getattr(side, key) for side in sides)
    if current in (base, edited):
        return edited
    if key == "forfeits" and not current:
        # No forfeits stands for the usual list, and does not mean that each line was removed.
        return edited
    if RULES[key].form == "powers":
        return _merged_powers(base, edited, current)
    if RULES[key].form == "lines":
        return _merged_lines(base, edited, current)
    if RULES[key].form == "some":
        return _merged_items(base, edited, current)
    if all(isinstance(each, Titles) for each in (base, edited, current)):
        return Titles(*map(_merged_value, astuple(base), astuple(edited), astuple(current)))
    return edited


def _merged_value(base: T, edited: T, current: T) -> T:
    return current if edited == base else edited


def _merged_items(base: Sequence[T], edited: Sequence[T], current: Sequence[T]) -> tuple[T, ...]:
    """Keep whatever either edit added, and drop whatever either removed."""
    kept = (item for item in edited if item in current or item not in base)
    return (*kept, *(item for item in current if item not in base and item not in edited))


def _merged_lines(
    base: tuple[str, ...], edited: tuple[str, ...], current: tuple[str, ...]
) -> tuple[str, ...]:
    """Merge lines as items, and leave a line that was reworded in its place."""
    place = {line: index for index, line in enumerate(edited)}
    for kind, start, end, new_start, new_end in SequenceMatcher(None, base, current).get_opcodes():
        if kind == "replace":
            for old, new in zip(base[start:end], current[new_start:new_end], strict=False):
                place.setdefault(new, place.get(old, len(edited)))
    lines = _merged_items(base, edited, current)
    return tuple(sorted(lines, key=lambda line: place.get(line, len(edited))))


def _merged_powers(base: Powers, edited: Powers, current: Powers) -> Powers:
    """Merge rank by rank, because the editor splits a power of several ranks to change one."""
    sides = [_by_key(powers) for powers in (base, edited, current)]
    parts = []
    for key, power in (sides[2] | sides[1]).items():
        absent = CardPower(power.cards, power.count)
        part = _merged_power(*(side.get(key, absent) for side in sides))
        if part.does or part.goes != "as_usual":
            parts.append(part)
    for power in (*current, *edited):
        parts = _rejoined(power, parts)
    return tuple(parts)


def _merged_power(base: CardPower, edited: CardPower, current: CardPower) -> CardPower:
    does = _merged_items(base.does, edited.does, current.does)
    if {*does} >= _EXCLUSIVE_EFFECTS:
        does = tuple(each for each in does if each in edited.does or each not in _EXCLUSIVE_EFFECTS)
    return replace(
        current,
        goes=_merged_value(base.goes, edited.goes, current.goes),
        does=does,
        name=_merged_value(base.name, edited.name, current.name),
    )


def _by_key(powers: Powers) -> dict[PowerKey, CardPower]:
    earlier: Counter[tuple[frozenset[str], int | None]] = Counter()
    keyed = {}
    for power in powers:
        for part in _split_by_rank(power):
            plays = (frozenset(part.cards), part.count)
            keyed[(*plays, earlier[plays])] = part
            earlier[plays] += 1
    return keyed


def _split_by_rank(power: CardPower) -> list[CardPower]:
    by_rank: dict[str, list[str]] = {}
    for card in power.cards:
        by_rank.setdefault(rank_of(card), []).append(card)
    return [replace(power, cards=tuple(cards)) for cards in by_rank.values()]


def _rejoined(power: CardPower, parts: list[CardPower]) -> list[CardPower]:
    """Return `parts`, with those that are unchanged pieces of `power` made one power again."""
    places = [parts.index(piece) for piece in _split_by_rank(power) if piece in parts]
    if not places:
        return parts
    whole = replace(power, cards=tuple(card for place in places for card in parts[place].cards))
    return [
        whole if place == places[0] else part
        for place, part in enumerate(parts)
        if place not in places[1:]
    ]
