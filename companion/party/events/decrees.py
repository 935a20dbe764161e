"""Events about decrees, and the rounds that they run."""

from msgspec.structs import replace

from companion.party.events.base import Event
from companion.party.state.decrees import Decree, Round, Statutes, UsedRight
from companion.party.state.game import Game


class StatuteEvent(Event, frozen=True):
    def fold(self, game: Game) -> Game:
        return replace(game, statutes=self.fold_statutes(game.statutes))

    def fold_statutes(self, statutes: Statutes) -> Statutes:
        raise NotImplementedError


class Decreed(StatuteEvent, frozen=True, tag="decreed"):
    decree: Decree

    def fold_statutes(self, statutes: Statutes) -> Statutes:
        return replace(statutes, made=(*statutes.made, self.decree))


class Repealed(StatuteEvent, frozen=True, tag="repealed"):
    decree: str
    withdrawn: bool = False
    """Whether the decree ended because its making was undone."""

    def fold_statutes(self, statutes: Statutes) -> Statutes:
        withdrawn = statutes.withdrawn | {self.decree} if self.withdrawn else statutes.withdrawn
        return replace(statutes, ended=statutes.ended | {self.decree}, withdrawn=withdrawn)


class Reinstated(StatuteEvent, frozen=True, tag="reinstated"):
    decree: str

    def fold_statutes(self, statutes: Statutes) -> Statutes:
        return replace(statutes, ended=statutes.ended - {self.decree})


class RightUsed(StatuteEvent, frozen=True, tag="right_used"):
    right: UsedRight

    def fold_statutes(self, statutes: Statutes) -> Statutes:
        return replace(statutes, used_rights=(*statutes.used_rights, self.right))


class RightReturned(StatuteEvent, frozen=True, tag="right_returned"):
    right: UsedRight

    def fold_statutes(self, statutes: Statutes) -> Statutes:
        used_rights = [*statutes.used_rights]
        used_rights.remove(self.right)
        return replace(statutes, used_rights=tuple(used_rights))


class RoundSet(StatuteEvent, frozen=True, tag="round_set"):
    """A round was put to the ruler for approval, or started. If `round` is None, it was refused."""

    round: Round | None

    def fold_statutes(self, statutes: Statutes) -> Statutes:
        return replace(statutes, round=self.round)
