"""The table after one move. The page shows these one by one, at a pace that can be followed."""

from collections.abc import Iterator

from msgspec import Struct

from companion.common.messages import Text, ordinal, say, say_as
from companion.practice.hand import Cards, Hand
from companion.practice.match import Position
from companion.practice.setup import SEATS, YOU, Seat
from companion.rules.cards import ranks_in_order
from companion.rules.faces import faces, suit_names
from companion.rules.titles import titles_by_place
from companion.views.practice.commentary import Remark, line_for
from companion.views.practice.names import NAMES

PLAYS_SHOWN = 3

# The key is the rank that is usually the weakest. The pyramid deck is never reversed.
_REVERSED = {
    "2": say("Reversed: 2s are high"),
    "3": say("Reversed: 3s are high"),
    "7": say("Reversed: 7s are high"),
}


class Sitter(Struct):
    name: Text
    title: Text | None
    cards: int
    points: int
    status: Text | None
    place: int | None
    """The player's rank, once a hand has been played."""


class Frame(Struct):
    heading: Text
    seats: list[Sitter]
    rivals: list[Seat]
    """The bots' seats, from the player's left to the player's right."""
    turn: Seat | None
    pile: list[tuple[Seat, Cards]]
    held: Cards
    banners: list[Text]
    line: Remark


def frame_of(position: Position) -> Frame:
    match, hand, points = position.match, position.hand, position.points
    ranks, to_the_left = hand.table.ranks, 1 if match.rules.direction == "clockwise" else -1
    titles = dict(zip(ranks, titles_by_place(match.rules.titles, len(SEATS)), strict=False))
    places = {seat: place for place, seat in enumerate(ranks, 1)}
    return Frame(
        say("Hand {number} of {hands}", number=match.number, hands=match.rules.match_hands),
        [
            Sitter(
                name,
                titles.get(seat),
                len(hand.cards[seat]),
                points[seat],
                _status(hand, seat),
                places.get(seat),
            )
            for seat, name in enumerate(NAMES)
        ],
        [hand.table.after(YOU, to_the_left * step) for step in SEATS[1:]],
        None if hand.is_over or hand.task == "clear" else hand.turn,
        [(each.seat, each.cards) for each in hand.laid[-PLAYS_SHOWN:]],
        hand.cards[YOU],
        [*_banners(hand)],
        line_for(position),
    )


def _status(hand: Hand, seat: Seat) -> Text | None:
    if seat in hand.out:
        # Translators: a player who is rid of every card, and their place: "Out 1st".
        return say("Out {place}", place=ordinal(hand.out.index(seat) + 1))
    statuses = (
        (hand.fouled, say_as("how a player's hand ended", "Foul")),
        (hand.passed, say_as("a player who played no cards this turn", "Passed")),
        (hand.skipped, say_as("a player who misses a turn", "Skipped")),
    )
    return next((status for seats, status in statuses if seat in seats), None)


def _banners(hand: Hand) -> Iterator[Text]:
    """Yield a banner for each temporary change to play, such as a reversed order."""
    pile = hand.pile
    if pile.reversed:
        yield _REVERSED[ranks_in_order(hand.rules)[0]]
    if pile.next_lower:
        yield (
            say("The next play goes lower") if pile.descending else say("The next play goes higher")
        )
    if pile.lock:
        # Translators: only these suits may be played. {suits} is one or more symbols, such as ♥.
        yield say("Locked to {suits}", suits=suit_names(pile.lock, hand.rules.deck))
    if pile.number_lock:
        yield say("Numbers locked")
    if pile.must_match:
        yield say("Match the rank, or pass")
    if pile.top and pile.top.cards != hand.laid[-1].cards:
        yield say("Still to beat: {cards}", cards=faces(pile.top.cards, hand.rules.deck))
    if hand.direction < 0:
        yield say("Turns go the other way")
