"""Hands and matches closing, and opening again."""

from msgspec.structs import replace

from companion.party.events.base import Event
from companion.party.game import Game
from companion.party.hand import Hand, Result
from companion.party.match import Ending, Match
from companion.party.players import Order, PlayerId
from companion.party.ranks import Ranks


class HandScored(Event, frozen=True, tag="hand_scored"):
    """The open hand ended or, if `hand` is an earlier one, its result was corrected."""

    hand: int
    result: Result

    def fold(self, game: Game) -> Game:
        match = game.match.counting(self.result)
        if self.hand == game.hand.number:
            return replace(_closing(game, self.result), match=match)
        past = list(game.past)
        old = past[self.hand - 1]
        past[self.hand - 1] = replace(old, result=self.result)
        if old.result:
            match = match.counting(old.result, -1)
        return replace(game, past=tuple(past), match=match)


class FouledLate(Event, frozen=True, tag="fouled_late"):
    """A foul was called on a hand that had ended. The new result follows."""

    hand: int
    player: PlayerId


class HandDropped(Event, frozen=True, tag="hand_dropped"):
    hand: int

    def fold(self, game: Game) -> Game:
        return _closing(game, None)


class HandReopened(Event, frozen=True, tag="hand_reopened"):
    hand: int

    def fold(self, game: Game) -> Game:
        closed = game.past[-1]
        match = game.match.counting(closed.result, -1) if closed.result else game.match
        hand = replace(closed, ranks=Ranks(), seating=(), result=None)
        return replace(game, hand=hand, past=game.past[:-1], match=match)


class MatchEnded(Event, frozen=True, tag="match_ended"):
    winners: Order
    called: bool = False

    def fold(self, game: Game) -> Game:
        ending = Ending(self.winners, game.match_settings, self.called)
        return replace(game, match=replace(game.match, ending=ending))


class MatchReopened(Event, frozen=True, tag="match_reopened"):
    def fold(self, game: Game) -> Game:
        return replace(game, match=replace(game.match, ending=None))


class MatchStarted(Event, frozen=True, tag="match_started"):
    def fold(self, game: Game) -> Game:
        match = Match(game.match.number + 1, game.hand.number)
        return replace(game, match=match, past_matches=(*game.past_matches, game.match))


class MatchWithdrawn(Event, frozen=True, tag="match_withdrawn"):
    def fold(self, game: Game) -> Game:
        return replace(game, match=game.past_matches[-1], past_matches=game.past_matches[:-1])


def _closing(game: Game, result: Result | None) -> Game:
    closed = replace(
        game.hand, settings=game.settings, ranks=game.ranks, seating=game.seating, result=result
    )
    return replace(game, hand=Hand(closed.number + 1), past=(*game.past, closed))
