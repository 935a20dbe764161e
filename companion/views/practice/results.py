"""The result of a practice hand, or of the whole practice match."""

from msgspec import Struct
from msgspec.structs import replace

from companion.common.messages import Text, paragraph, say, say_n, series
from companion.practice.arrangement import arrangement_after
from companion.practice.match import Position
from companion.practice.setup import YOU, Seat
from companion.rules.points import points_by_place
from companion.rules.titles import titles_by_place
from companion.rules.trades import trades_between
from companion.views.practice.names import NAMES


class SeatFinish(Struct):
    seat: Seat
    position: int
    title: Text
    gained: int
    points: int


class Result(Struct):
    heading: Text
    finishes: list[SeatFinish]
    note: Text | None
    is_final: bool


def result_of(position: Position) -> Result | None:
    rules, order, points = position.match.rules, position.hand.order, position.points
    if not position.hand.is_over:
        return None
    titles = titles_by_place(rules.titles, len(order))
    gains = points_by_place(rules.points, len(order))
    finishes = [
        SeatFinish(seat, at + 1, titles[at], gains[at], points[seat])
        for at, seat in enumerate(order)
    ]
    if position.is_over:
        return _final_result(finishes, _upset(position))
    # Translators: {title} is the title that your place earns, such as President.
    heading = say("You are {title}", title=titles[order.index(YOU)])
    return Result(heading, finishes, paragraph(_upset(position), _next(position)), is_final=False)


def _final_result(last_hand: list[SeatFinish], note: Text | None) -> Result:
    best_first = sorted(last_hand, key=lambda each: -each.points)
    totals = [each.points for each in best_first]
    finishes = [replace(each, position=totals.index(each.points) + 1) for each in best_first]
    winners = [each.seat for each in finishes if each.position == 1]
    return Result(_who_wins(winners), finishes, note, is_final=True)


def _who_wins(winners: list[Seat]) -> Text:
    bots = [NAMES[seat] for seat in winners if seat != YOU]
    if not bots:
        return say("You win the match!")
    if YOU in winners:
        return say("You share the win with {names}!", names=series(bots))
    if len(bots) == 1:
        return say("{name} wins the match!", name=bots[0])
    return say("{names} share the win!", names=series(bots))


def _upset(position: Position) -> Text | None:
    return say("An uprising reversed the ranks.") if position.hand.is_an_uprising else None


def _next(position: Position) -> Text | None:
    match = position.match
    if arrangement_after(match.rules, (*match.results, position.hand.order)).ranks:
        return _next_trade(position)
    if match.rules.reseat_by_points:
        return say("That ends the set: the ranks are wiped, and seats go by points.")
    return say("That ends the set: the ranks are wiped.")


def _next_trade(position: Position) -> Text | None:
    for trade in trades_between(position.hand.order, position.match.rules):
        if trade.low == YOU:
            return say_n(
                trade.count,
                "Next, you give {name} your best card.",
                "Next, you give {name} your {count} best cards.",
                name=NAMES[trade.high],
            )
        if trade.high == YOU:
            return say_n(
                trade.count,
                "Next, you take {name}’s best card.",
                "Next, you take {name}’s {count} best cards.",
                name=NAMES[trade.low],
            )
    return None
