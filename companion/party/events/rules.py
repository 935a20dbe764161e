"""Events about the table's rules, and the referee."""

from msgspec.structs import replace

from companion.party.events.base import Event
from companion.party.events.hands.play import HandEvent
from companion.party.state.game import Game
from companion.party.state.hand import Hand
from companion.referee import Question
from companion.rules.settings import Settings


class OrderReversed(HandEvent, frozen=True, tag="order_reversed"):
    reversed: bool | None

    def fold_hand(self, hand: Hand) -> Hand:
        return replace(hand, reversed=self.reversed)


class RulingShown(Event, frozen=True, tag="ruling_shown"):
    question: Question
    legal: bool
    final = True


class RulesSet(Event, frozen=True, tag="rules_set"):
    preset: str
    settings: Settings
    name: str | None = None

    def fold(self, game: Game) -> Game:
        return replace(game, preset=self.preset, agreed=self.settings, own_name=self.name)
