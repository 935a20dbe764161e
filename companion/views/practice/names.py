"""What the player and the bots are called, and lists of them and of ranks."""

from collections.abc import Iterable

from companion.common.messages import Text, say_as, series
from companion.practice.hand import Cards
from companion.practice.setup import YOU, Seat
from companion.rules.faces import plural

NAMES: tuple[Text, ...] = (
    say_as("the label of your own seat", "You"),
    # Translators: the bots are named after the animals in their pictures.
    say_as("a bot's name", "Fox"),
    say_as("a bot's name", "Frog"),
    say_as("a bot's name", "Owl"),
)
"""The name of each seat. "You" is only a label: sentences about the player are separate."""

# Translators: used only beside other names, in "It skips {names}." and "… to discard for {names}."
_YOU_IN_A_LIST = say_as("in a list of names", "you")


def names_of(seats: Iterable[Seat]) -> Text:
    """List some seats, as in "you, Fox and Frog"."""
    return series(_YOU_IN_A_LIST if seat == YOU else NAMES[seat] for seat in seats)


def ranks_in_words(ranks: Cards, deck: str) -> Text:
    """List some ranks, as in "4s and kings"."""
    return series(plural(rank, deck) for rank in ranks)
