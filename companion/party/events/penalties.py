"""Changes to the ledger. Sips and marks are stored as awarded."""

from typing import Literal

from msgspec.structs import replace

from companion.party.events.base import Event
from companion.party.state.access import Access, Device
from companion.party.state.game import Game
from companion.party.state.glass import Choice
from companion.party.state.ledger import Cause, Lifting, Penalty, PenaltyGiven
from companion.party.state.players import PlayerId


class Penalised(Event, frozen=True, tag="penalised"):
    cause: Cause
    awards: tuple[PenaltyGiven, ...]

    @property
    def counts(self) -> dict[PlayerId, int]:
        return {award.player: award.count for award in self.awards}

    def fold(self, game: Game) -> Game:
        ledger, match = game.ledger, game.match
        hand = max(1, match.hands + (not game.over and not self.cause.is_for_a_low_place))
        when = game.ranks.term, match.number, hand, game.hand.serial if game.hand.in_play else None
        for award in self.awards:
            ledger = ledger.writing(Penalty(len(ledger.penalties), self.cause, award, *when))
        return replace(game, ledger=ledger)


class PenaltyLifted(Event, frozen=True, tag="penalty_lifted"):
    penalty: int
    how: Literal[Lifting, "declined"]

    @property
    def is_private(self) -> bool:
        return self.how == "declined"

    def fold(self, game: Game) -> Game:
        if self.how == "declined":
            return _amending(game, self.penalty, declined=True)
        return _amending(game, self.penalty, lifted=self.how)


class PenaltyRestored(Event, frozen=True, tag="penalty_restored"):
    """A lifted penalty is back.

    Its sips and marks are awarded afresh, since the player's choice of drink may have changed.
    """

    penalty: int
    award: PenaltyGiven

    def fold(self, game: Game) -> Game:
        return _amending(game, self.penalty, lifted=None, award=self.award, term=game.ranks.term)


class PenaltyReturned(Event, frozen=True, tag="penalty_returned"):
    penalty: int
    returned: bool = True

    def fold(self, game: Game) -> Game:
        return _amending(game, self.penalty, returned=self.returned)


class DrinkChosen(Event, frozen=True, tag="drink_chosen"):
    player: PlayerId
    choice: Choice
    is_private = True

    def fold(self, game: Game) -> Game:
        choices = {**game.ledger.choices, self.player: self.choice}
        return replace(game, ledger=replace(game.ledger, choices=choices))

    def fold_access(self, access: Access, device: Device) -> Access:
        drivers = {
            player: phone for player, phone in access.drivers.items() if player != self.player
        }
        if self.choice.is_driving:
            drivers[self.player] = access.drivers.get(self.player) or access.keeper_of(self.player)
        answer = {(access.keeper_of(self.player), self.player): self.choice}
        return replace(access, drivers=drivers, last_answers={**access.last_answers, **answer})


def _amending(game: Game, penalty: int, **changes: object) -> Game:
    amended = replace(game.ledger.penalties[penalty], **changes)
    return replace(game, ledger=game.ledger.writing(amended))
