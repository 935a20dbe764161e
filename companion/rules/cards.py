"""Cards as they are written: rank and suit (`3C`, `TH`), `JK`, or a pyramid number."""

from collections.abc import Iterable

from companion.rules.declared.play import RANK_NAMES
from companion.rules.refusals import Malformed
from companion.rules.settings import Settings
from companion.rules.words import quoted, say

JOKER = "JK"
RANKS = "3456789TJQKA2"
SUITS = "CDHS"
PIPS = "♣♦♥♠"
STANDARD_CARDS = frozenset(rank + suit for rank in RANKS for suit in SUITS)
PYRAMID_CARDS = frozenset(str(number) for number in range(1, 13))

_TWO_HIGH, _ACE_HIGH = (*RANKS,), (RANKS[-1], *RANKS[:-1])
_PYRAMID_ORDER = tuple(str(number) for number in range(12, 0, -1))
_AS_LETTERS = str.maketrans(PIPS + "♧♢♡♤", SUITS * 2, " \ufe0e\ufe0f")


def rank_of(card: str) -> str:
    return card[0] if card in STANDARD_CARDS else card


def suit_of(card: str) -> str:
    return card[1] if card in STANDARD_CARDS else ""


def pip(suit: str) -> str:
    return PIPS[SUITS.index(suit)] if suit else ""


def face(card: str) -> str:
    """A card as it is printed: `TH` is `10♥`."""
    return say("joker") if card == JOKER else rank_of(card).replace("T", "10") + pip(suit_of(card))


def faces(cards: Iterable[str]) -> str:
    return " ".join(map(face, cards))


def ranks_in_order(settings: Settings) -> tuple[str, ...]:
    """Weakest first."""
    if settings.deck == "pyramid":
        return _PYRAMID_ORDER
    return _TWO_HIGH if settings.order == "two_high" else _ACE_HIGH


def best_cards(settings: Settings) -> str:
    if settings.deck == "pyramid":
        return say("The lowest numbers are best. Jesters count as 13.")
    clearing = {
        "the Q♠": settings.queen_of_spades,
        "jokers": settings.jokers,
        RANK_NAMES.get(settings.clear_card, "").lower(): settings.clear_card != "none",
        "red 3s": settings.red_threes,
    }
    best = [name for name, in_play in clearing.items() if in_play]
    best += ["2s", "3s"] * (settings.sweepers or settings.threes_hold)
    highest = (RANK_NAMES[rank].lower() for rank in ranks_in_order(settings)[:-3:-1])
    return say("Best first: {cards}.", cards=", ".join(dict.fromkeys((*best, *highest))))


def lowest_rank(settings: Settings) -> str:
    """The rank that opens a first hand."""
    return "4" if settings.threes_hold or settings.sweepers else ranks_in_order(settings)[0]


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
