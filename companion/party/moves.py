"""Moves that several commands share."""

from collections.abc import Mapping

from companion.party.decrees import MOST_DECREES
from companion.party.draft import Draft
from companion.party.events.play import (
    HandRevised,
    HandStarted,
    PhaseSet,
    TradeReopened,
    TradesCancelled,
)
from companion.party.events.scoring import HandDropped, HandScored
from companion.party.events.table import Cause, RanksChanged
from companion.party.game import Game
from companion.party.hand import Hand, Mishap, Result
from companion.party.penalising import penalise_low_places
from companion.party.players import Order, PlayerId, excluding
from companion.party.ranks import Ranks
from companion.rules.deal import FEWEST_PLAYERS, MOST_PLAYERS
from companion.rules.points import points_by_place
from companion.rules.refusals import NotNow, NotYours
from companion.rules.settings import RULES, Settings


def require_match_on(game: Game) -> None:
    if game.over:
        raise NotNow("match_over", "The match is over. Start a new one to play on.")


def require_rule(key: str, in_force: bool) -> None:
    if not in_force:
        raise NotNow(
            "not_this_table",
            "This table does not play that way. A host can change “{rule}” under Rules.",
            rule=RULES[key].name,
        )


def require_enough(players: Order) -> None:
    if len(players) < FEWEST_PLAYERS:
        raise NotNow("too_few_players", "A hand needs {fewest} players.", fewest=FEWEST_PLAYERS)


def require_room(players: Order) -> None:
    if len(players) >= MOST_PLAYERS:
        raise NotNow(
            "table_full",
            "The table is full at {most} players. Someone must take a break first.",
            most=MOST_PLAYERS,
        )


def require_in(game: Game, player: PlayerId) -> None:
    if not game.is_in(player):
        raise NotNow("not_at_the_table", "{name} is not at the table.", name=game.name(player))


def require_player(draft: Draft) -> PlayerId:
    if draft.actor is None:
        raise NotYours("not_seated", "That takes a seat at the table.")
    return draft.actor


def require_room_for_decree(game: Game, had: int = 0) -> None:
    """A table that already `had` more than a lowered limit may keep that many."""
    most = game.settings.max_decrees or MOST_DECREES
    if len(game.decrees) >= max(most, had):
        raise NotNow(
            "too_many_decrees", "The limit is {most} decrees. Choose one to replace.", most=most
        )


def require_amendable(game: Game, settings: Settings) -> None:
    under_way = not game.over and game.hands_started >= game.match.first_hand
    if under_way and game.agreed.powers_from_start and settings.decrees != game.agreed.decrees:
        raise NotNow(
            "powers_fixed", "Decrees were settled for this match. Change them once it ends."
        )


def start_play(draft: Draft) -> None:
    game = draft.game
    require_match_on(game)
    if not game.hand.in_play:
        require_enough(game.seating)
        draft.add(HandStarted(game.hand.number, game.seating))


def deal_out(draft: Draft, player: PlayerId) -> None:
    """`player` never held cards in this hand after all."""
    hand = draft.game.hand
    others = excluding(hand.players, player)
    require_enough(others)
    draft.add(HandRevised(others, hand.exits.without(player)))


def deal_again(draft: Draft) -> None:
    hand = draft.game.hand
    draft.add(*(TradeReopened(tick.low, tick.high) for tick in hand.ticks))
    if hand.trades_cancelled:
        draft.add(TradesCancelled(cancelled=False))
    if hand.phase != "dealing":
        draft.add(PhaseSet("dealing"))


def drop_hand_in_play(draft: Draft) -> None:
    if draft.game.hand.in_play:
        draft.add(HandDropped(draft.game.hand.number))


def finish_hand(draft: Draft, order: Order, mishaps: Mapping[PlayerId, Mishap]) -> None:
    game = draft.game
    result = Result(order, points_by_place(game.settings.points, len(order)), mishaps)
    ranks = Ranks(order, earned=True, term=game.ranks.term + 1, hand=game.hand.number)
    draft.add(HandScored(game.hand.number, result), RanksChanged("hand", ranks))
    penalise_low_places(draft, draft.game.past[-1])


def rescore(draft: Draft, hand: Hand, order: Order, mishaps: Mapping[PlayerId, Mishap]) -> None:
    result = Result(order, points_by_place(hand.settings.points, len(order)), mishaps)
    draft.add(HandScored(hand.number, result))
    if draft.game.ranks.hand == hand.number:
        rerank(draft, "hand", order)


def rerank(draft: Draft, cause: Cause, order: Order) -> None:
    draft.add(RanksChanged(cause, draft.game.ranks.reordered(order)))
