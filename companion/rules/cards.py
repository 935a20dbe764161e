"""Cards as they are written: rank and suit (`3C`, `TH`), `JK`, or a pyramid number."""

from companion.rules.refusals import Malformed
from companion.rules.settings import Settings
from companion.rules.words import quoted, say

JOKER = "JK"
RANKS = "3456789TJQKA2"
SUITS = "CDHS"
PIPS = "♣♦♥♠"
STANDARD_CARDS = frozenset(rank + suit for rank in RANKS for suit in SUITS)
PYRAMID_CARDS = frozenset(str(number) for number in range(1, 13))

_AS_LETTERS = str.maketrans(PIPS + "♧♢♡♤", SUITS * 2, " \ufe0e\ufe0f")


def face(card: str) -> str:
    """A card as it is printed: `TH` is `10♥`."""
    if card not in STANDARD_CARDS:
        return say("joker") if card == JOKER else card
    return card[0].replace("T", "10") + PIPS[SUITS.index(card[1])]


def best_cards(settings: Settings) -> str:
    if settings.deck == "pyramid":
        return say("The lowest numbers are best. Jesters count as 13.")
    if settings.jokers:
        return say("Jokers are best, then 2s, then aces.")
    return say("2s are best, then aces.")


def lowest_rank(settings: Settings) -> str:
    """The rank that opens a first hand."""
    return RANKS[0]


def read_card(text: str, settings: Settings) -> str:
    """Read a card as people write it: `10h`, `th` and `10♥` are all `TH`."""
    card = text.translate(_AS_LETTERS).upper()
    if card in (JOKER, "JOKER", "JESTER", "🃏"):
        return JOKER
    if settings.deck == "pyramid":
        if card in PYRAMID_CARDS:
            return card
        raise Malformed(
            "unknown_card",
            "{card} is not in the pyramid deck: use 1 to 12, or JK.",
            card=quoted(text),
        )
    card = card.replace("10", "T")
    if card in STANDARD_CARDS:
        return card
    raise Malformed(
        "unknown_card",
        "{card} is not a card. Write a rank and a suit, such as 10H or Q♠, or JK for a joker.",
        card=quoted(text),
    )
