"""Moving people to the seats that their ranks or their points give them."""

from companion.party.deciding.draft import Draft
from companion.party.events.hands.scoring import HandInserted, HandScored
from companion.party.events.ranks import RankCause, RanksChanged
from companion.party.events.roster import Seated
from companion.party.events.undo import Undone
from companion.party.state.players import Order, among
from companion.party.state.seating import movers_between, order_by_points, seats_in_order

_UPSETS = {"swap", "impeachment", "reversal"}


def reseat(draft: Draft) -> None:
    causes = {event.cause for event in draft.events if isinstance(event, RanksChanged)}
    # An undo puts the seats back itself, unless the ranks have had to be worked out afresh.
    if not draft.has(Seated) and not (draft.has(Undone) and causes <= {"undo"}):
        _seat_by_rank(draft, causes)
        _seat_by_points(draft)


def _seat_by_rank(draft: Draft, causes: set[RankCause]) -> None:
    """Reseat by rank if the ranks have changed. Otherwise, keep seats arranged by hand."""
    game, before = draft.game, draft.party.game
    order = game.ranks.order
    if game.settings.seating != "by_rank" or game.over or not order:
        return
    same_way = before.settings.direction == game.settings.direction
    was_in_force = before.settings.seating == "by_rank" and same_way and not before.over
    same_term = game.ranks.term == before.ranks.term
    if was_in_force and same_term and order == before.ranks.order:
        return
    # A fix does not move people who are in the middle of a hand.
    is_a_fix = not causes & _UPSETS and {*order} <= {*before.ranks.order}
    if was_in_force and game.hand.in_play and is_a_fix:
        return
    again = same_term and before.ranks.order and causes - {"presence"}
    _seat(draft, order, announced=bool(again))


def _seat_by_points(draft: Draft) -> None:
    """Reseat between sets, and again if a fix changes the totals before play starts."""
    game = draft.game
    if not draft.has(HandScored, HandInserted) or game.hand.in_play or game.ranks.order:
        return
    if order := order_by_points(game):
        _seat(draft, order, announced=True)


def _seat(draft: Draft, order: Order, *, announced: bool) -> None:
    """Seat `order` in the direction of play. If `announced`, the news names who moves."""
    game = draft.game
    sitting = among(game.chairs, order)
    by_points = not game.ranks.order
    if (seating := seats_in_order(game, order, first_stays=by_points)) != sitting:
        moving = movers_between(game, sitting, order, first_stays=by_points)
        movers = {*game.hand.movers, *(moving if announced else ())}
        draft.add(Seated(seating, among(order, movers)))
