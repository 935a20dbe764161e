"""The table after one move. The page shows these one by one, at a pace that can be followed."""

from collections.abc import Iterator

from msgspec import Struct

from companion.practice.hand import Cards, Hand, Seat
from companion.practice.match import Position
from companion.practice.setup import SEATS, YOU
from companion.rules.cards import face, faces, pip, ranks_in_order
from companion.rules.points import points_by_place
from companion.rules.titles import titles_by_place
from companion.rules.trades import trades_between
from companion.rules.words import ordinal, say, say_n, series
from companion.views.practice.telling import NAMES, Line, line_for

PLAYS_SHOWN = 3


class Sitter(Struct):
    name: str
    title: str | None
    cards: int
    points: int
    status: str | None


class Frame(Struct):
    heading: str
    seats: list[Sitter]
    turn: Seat | None
    pile: list[tuple[Seat, Cards]]
    held: Cards
    banners: list[str]
    line: Line


class Finish(Struct):
    seat: Seat
    position: int
    title: str | None
    gained: int | None
    points: int


class Result(Struct):
    heading: str
    finishes: list[Finish]
    note: str | None
    is_final: bool


def frame_of(position: Position) -> Frame:
    match, hand, points = position.match, position.hand, position.points
    titles = dict(zip(match.ranks, titles_by_place(match.rules.titles, len(SEATS)), strict=False))
    return Frame(
        say("Hand {number} of {hands}", number=match.number, hands=match.rules.match_hands),
        [
            Sitter(name, titles.get(seat), len(hand.cards[seat]), points[seat], _status(hand, seat))
            for seat, name in enumerate(NAMES)
        ],
        None if hand.is_over or hand.task == "clear" else hand.turn,
        [(each.seat, each.cards) for each in hand.laid[-PLAYS_SHOWN:]],
        hand.cards[YOU],
        [*_banners(hand)],
        line_for(position),
    )


def result_of(position: Position) -> Result | None:
    rules, order, points = position.match.rules, position.hand.order, position.points
    if not position.hand.is_over:
        return None
    if position.is_over:
        return _final_result(points)
    titles = titles_by_place(rules.titles, len(order))
    gains = points_by_place(rules.points, len(order))
    finishes = [
        Finish(seat, at + 1, titles[at], gains[at], points[seat]) for at, seat in enumerate(order)
    ]
    heading = say("You are {title}", title=titles[order.index(YOU)])
    return Result(heading, finishes, _next_trade(position), is_final=False)


def _final_result(points: list[int]) -> Result:
    best_first = sorted(points, reverse=True)
    finishes = [
        Finish(seat, best_first.index(points[seat]) + 1, None, None, points[seat])
        for seat in sorted(SEATS, key=lambda seat: -points[seat])
    ]
    winners = [NAMES[each.seat] for each in finishes if each.position == 1]
    alone = "You win the match!" if winners == [NAMES[YOU]] else "{names} wins the match!"
    heading = say_n(len(winners), alone, "{names} share the win!", names=series(winners))
    return Result(heading, finishes, None, is_final=True)


def _next_trade(position: Position) -> str | None:
    for trade in trades_between(position.hand.order, position.match.rules):
        if trade.low == YOU:
            sentences = (
                "Next, you give {name} your best card.",
                "Next, you give {name} your {count} best cards.",
            )
            return say_n(trade.count, *sentences, name=NAMES[trade.high])
        if trade.high == YOU:
            sentences = (
                "Next, you take {name}’s best card.",
                "Next, you take {name}’s {count} best cards.",
            )
            return say_n(trade.count, *sentences, name=NAMES[trade.low])
    return None


def _status(hand: Hand, seat: Seat) -> str | None:
    if seat in hand.out:
        return say("Out {nth}", nth=ordinal(hand.out.index(seat) + 1))
    statuses = {"Foul": hand.fouled, "Passed": hand.passed, "Skipped": hand.skipped}
    return next((say(status) for status, seats in statuses.items() if seat in seats), None)


def _banners(hand: Hand) -> Iterator[str]:
    """What is not as usual just now."""
    pile = hand.pile
    if pile.reversed:
        yield say("Reversed: {rank}s are high", rank=face(ranks_in_order(hand.rules)[0]))
    if pile.next_lower:
        yield say("The next play goes lower" if pile.descending else "The next play goes higher")
    if pile.lock:
        yield say("Locked to {suits}", suits=" ".join(map(pip, dict.fromkeys(pile.lock))))
    if pile.top and pile.top.cards != hand.laid[-1].cards:
        yield say("Still to beat: {cards}", cards=faces(pile.top.cards))
    if hand.direction < 0:
        yield say("Turns go the other way")
