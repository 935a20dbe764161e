"""How a rule is declared. Validation, the settings screen and the docs all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

Form = Literal["switch", "choice", "number", "counts", "titles", "lines"]


class Group(StrEnum):
    RANKS = "Ranks and seats"
    TRADES = "Trades"
    DEAL = "The deal"
    SCORING = "Scoring"
    UPSETS = "Fouls and upsets"
    POWER = "Power"
    PENALTIES = "Penalties"


@dataclass(frozen=True, eq=False)
class Rule:
    """The human side of a setting. Its key, type and default are the field that it annotates."""

    group: Group
    name: str
    line: str
    form: Form = "switch"
    labels: Mapping[str | int, str] = field(default_factory=dict)
    """What to call each named value; for a number, what 0 means."""
    other_names: tuple[str, ...] = ()
    needs: str | None = None
    """The key of a rule without which this one means nothing, so that screens can hide it."""
    waits: bool = False
    """A change made during a hand applies from the next."""
