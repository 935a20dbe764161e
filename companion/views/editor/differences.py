"""What differs between a draft and the game that it started from."""

from collections.abc import Iterator

from msgspec import Struct, json

from companion.common.messages import Text, capitalised, say, series, verbatim
from companion.rules.card_power import CardPower
from companion.rules.faces import cards_named
from companion.rules.own_powers import name_of_power
from companion.rules.settings import RULES, Settings, differences
from companion.views.editor.power_parts import parts_in_words
from companion.views.editor.wording import short_value

_ITEM_BY_ITEM = ("card_powers", "own_rules", "own_decrees")
_MOST_BYTES_PUT_BACK = 128 * 1024


class Difference(Struct):
    key: str
    name: Text
    value: Text
    put_back: object
    """The value of the setting that undoes this difference, and no other."""


def differences_from(game: Settings, settings: Settings) -> Iterator[Difference]:
    for key, value in differences(game, settings).items():
        usual = getattr(game, key)
        whole = Difference(key, RULES[key].name, short_value(key, value, settings.deck), usual)
        by_item = [*_of_items(key, usual, settings)] if key in _ITEM_BY_ITEM else []
        # Each difference carries the whole list, so many changes to a long list are shown as one.
        size = len(by_item) * len(json.encode(by_item[0].put_back)) if by_item else 0
        yield from by_item if 0 < size <= _MOST_BYTES_PUT_BACK else [whole]


def _of_items(
    key: str, usual: tuple[CardPower | str, ...], settings: Settings
) -> Iterator[Difference]:
    items = getattr(settings, key)
    dropped = [item for item in usual if item not in items]
    for at, item in enumerate(items):
        if item not in usual:
            # The item may be an edited version of the one that the game has in this position.
            was = [usual[at]] if at < len(usual) and usual[at] in dropped else []
            dropped = [each for each in dropped if each not in was]
            yield Difference(
                key, *_in_words(key, item, settings.deck), (*items[:at], *was, *items[at + 1 :])
            )
    for item in dropped:
        name, words = _in_words(key, item, settings.deck)
        at = usual.index(item)
        # Translators: {item} is a power, or a rule in the table's own words.
        gone = say("Dropped: {item}", item=words)
        yield Difference(key, name, gone, (*items[:at], item, *items[at:]))


def _in_words(key: str, item: CardPower | str, deck: str) -> tuple[Text, Text]:
    if isinstance(item, str):
        return RULES[key].name, verbatim(item)
    cards = series(cards_named(card, deck) for card in item.cards)
    return capitalised(cards), name_of_power(item) or parts_in_words(item)
