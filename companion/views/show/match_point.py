"""Whether the open hand can end the match, and who can win it if it does."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from companion.common.messages import Text, say, say_n
from companion.party.state.game import Game
from companion.party.state.match import Merit, Tally
from companion.party.state.players import Order, PlayerId
from companion.rules.deal import FEWEST_PLAYERS
from companion.rules.points import points_by_place, points_for_missing

MOST_NAMED_IN_THE_HEADER = 2

_Standing = tuple[Merit, int]
"""A player's merit, and then what breaks a tie. Lower is better."""


class MatchPoint(Struct, frozen=True):
    contenders: Order
    """The players who can still win or share the match with this hand, leaders first."""
    last_hand: bool
    """Whether the match ends with this hand, whatever the finishing order."""


def match_point_of(game: Game) -> MatchPoint | None:
    """Work out the match point, given the places that the open hand has already decided."""
    rules, match = game.settings, game.match
    if game.over or len(game.dealt_to) < FEWEST_PLAYERS:
        return None
    last_hand = 0 < rules.match_hands <= match.hands + 1 or (
        rules.points == "none" and match.has_run_its_course(rules)
    )
    if not (last_hand or rules.match_points):
        return None
    outcomes = _Outcomes(game)
    contenders = tuple(
        player
        for player in dict.fromkeys((*game.standings, *game.dealt_to))
        if (last_hand or outcomes.at_best(player).points >= rules.match_points)
        and outcomes.can_lead(player)
    )
    return MatchPoint(contenders, last_hand) if contenders else None


def in_a_few_words(game: Game, point: MatchPoint) -> Text:
    count, names = len(point.contenders), game.names(point.contenders)
    if not point.last_hand:
        if count <= MOST_NAMED_IN_THE_HEADER:
            return say("Match point: {names}", names=names)
        return say_n(count, "Match point for {count} player", "Match point for {count} players")
    if count == 1:
        return say("Last hand: {name} can’t be caught", name=names)
    if count <= MOST_NAMED_IN_THE_HEADER:
        return say("Last hand: between {names}", names=names)
    return say_n(count, "Last hand: {count} can win", "Last hand: {count} can win")


class _Outcomes:
    """The standings that each player can have in the match once the open hand is scored."""

    def __init__(self, game: Game) -> None:
        self._rules, self._match = game.settings, game.match
        self._points = points_by_place(self._rules.points, len(game.dealt_to))
        self._decided = _places_decided(game)
        free = {*range(1, len(self._points) + 1)} - {*self._decided.values()}
        self._free = sorted(free, key=lambda place: (-self._points[place - 1], place))
        self._if_placed = {
            player: [self._standing(player, place) for place in self._free]
            for player in game.dealt_to
            if player not in self._decided
        }
        self._settled = {
            player: self._standing(player, self._decided.get(player))
            for player in (*game.match.tallies, *self._decided)
            if player not in self._if_placed
        }

    def at_best(self, player: PlayerId) -> Tally:
        holds_cards = player in self._if_placed
        return self._tally(player, self._free[0] if holds_cards else self._decided.get(player))

    def can_lead(self, player: PlayerId) -> bool:
        """Return whether some finishing order leaves nobody ahead of `player`.

        They take the best free place. Each rival must then finish low enough, which can be arranged
        unless some k rivals have fewer than k such places between them.
        """
        holds_cards = player in self._if_placed
        mine = self._if_placed[player][0] if holds_cards else self._settled[player]
        if any(theirs < mine for theirs in self._settled.values()):
            return False
        harmless_places = sorted(
            sum(theirs >= mine for theirs in standings[holds_cards:])
            for rival, standings in self._if_placed.items()
            if rival != player
        )
        return all(places >= rivals for rivals, places in enumerate(harmless_places, 1))

    def _tally(self, player: PlayerId, place: int | None) -> Tally:
        so_far = self._match.tally_of(player)
        if place:
            return so_far.counting(place, self._points[place - 1])
        return replace(so_far, points=so_far.points + points_for_missing(self._points))

    def _standing(self, player: PlayerId, place: int | None) -> _Standing:
        tiebreak = (place or len(self._points) + 1) if self._rules.ties == "last_hand" else 0
        return self._tally(player, place).merit(self._rules), tiebreak


def _places_decided(game: Game) -> Mapping[PlayerId, int]:
    hand = game.hand
    places = enumerate(hand.order_so_far, 1)
    return {player: place for place, player in places if hand.exits.kind_of(player)}
