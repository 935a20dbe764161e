"""How a rule is declared. Validation, the settings screen and the docs all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from companion.common.messages import Message, Text, say_as
from companion.rules.card_power import Power

Form = Literal["switch", "choice", "number", "counts", "titles", "lines", "some", "card", "powers"]

Condition = Mapping[str, tuple[object, ...]]
"""Holds where each of these settings has one of its values."""

WITH_PYRAMID: Condition = {"deck": ("pyramid",)}


class Group(Enum):
    """A part of the settings screen and of the rule book. Its value is its heading."""

    RANKS = say_as("group of rules", "Ranks and seats")
    TRADES = say_as("group of rules", "Trades")
    DEAL = say_as("group of rules", "The deal")
    SCORING = say_as("group of rules", "Scoring")
    UPSETS = say_as("group of rules", "Fouls and upsets")
    PLAY = say_as("group of rules", "What beats what")
    CARDS = say_as("group of rules", "Cards with a power")
    POWER = say_as("group of rules", "Power")
    PENALTIES = say_as("group of rules", "Penalties")
    OWN = say_as("group of rules", "Our own rules")


@dataclass(frozen=True, eq=False)
class Rule:
    """How a setting is worded and shown. It annotates the setting's field of `Settings`.

    Every table reads `name`, `line` and `labels`, so they use no title. `book` may: `{president}`.
    """

    group: Group
    name: Text
    line: Message
    form: Form = "switch"
    labels: Mapping[str | int, Text] = field(default_factory=dict)
    """What to call each named value; for a number, what 0 means."""
    phrases: Mapping[str | int, Text] = field(default_factory=dict)
    """For the form "some": each label as it reads inside a sentence."""
    other_names: tuple[Text, ...] = ()
    needs: str | None = None
    """The key of a rule without which this one means nothing, so that screens can hide it."""
    moot: tuple[Condition, ...] = ()
    """Other conditions under which the rule changes nothing, and so is not listed as in force."""
    waits: bool = False
    """Whether a change made during a hand applies only from the next, as a card rule's does."""
    book: Mapping[str | int, Message] = field(default_factory=dict)
    """The rule book's sentence for each value, or "*" for any. Without one a switch uses `line`.

    `describe.book_line` fills in `{value}`, and replaces the count that a `say_n` is declared with.
    """
    examples: tuple[str, ...] = ()
    """Piles that may show a card rule at work, in the notation of `views.rule_book.examples`."""
    reminder: Mapping[str | int, Message] = field(default_factory=dict)
    """As `book`, in the few words that the table screen shows during play."""
    card_labels: Mapping[str | int, Mapping[str, Text]] = field(default_factory=dict)
    """For each value, or "*" for any: a word or two for the table screen to put under a rank."""
    powers: Mapping[str | int, tuple[Power, ...]] = field(default_factory=dict)
    """For each value, or "*" for any: the powers that the referee gives to cards."""
    longest: int = 100
    """For the form "lines": how many characters each may have."""

    @property
    def is_card_rule(self) -> bool:
        return self.group in (Group.PLAY, Group.CARDS)
