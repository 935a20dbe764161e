"""The JSON that the practice page arrives with, and that it sends. None of it is public."""

from typing import Annotated

from msgspec import Meta, Struct

from companion.common.messages import Text
from companion.practice.bots import Level
from companion.practice.hand import Cards
from companion.rules.declared.deal import DeckRule
from companion.services.practice import Leaderboard, Scene
from companion.store.practice import Slot
from companion.views.practice.guide import Guide, Offer


class NewMatch(Struct, forbid_unknown_fields=True):
    level: Level
    party: str | None = None
    preset: str | None = None
    replace: bool = False
    """Whether the player has agreed to give up a match that is under way."""


class NewDaily(Struct, forbid_unknown_fields=True):
    name: str
    replace: bool = False


class PracticeMove(Struct, forbid_unknown_fields=True):
    step: int
    cards: Annotated[Cards, Meta(max_length=40)]


class PartyOffer(Struct):
    """The party that the player came from, whose rules they can practise."""

    code: str
    name: Text
    """The name of the party's rules."""
    left_out: list[Text]


class Table(Struct):
    slot: Slot
    title: Text | None
    deck: DeckRule
    guide: Guide
    scene: Scene


class UnderWay(Struct):
    """A saved match that is not over."""

    hand: int
    level: Level
    title: Text | None
    day: str | None


class Menu(Struct):
    games: list[Offer]
    leaderboard: Leaderboard
    under_way: dict[Slot, UnderWay]


class TablePage(Struct):
    """What the page arrives with when its address names a saved match."""

    party: PartyOffer | None
    table: Table


class MenuPage(Struct):
    """What the page arrives with when there is no match to show."""

    party: PartyOffer | None
    menu: Menu
