"""The choices that make up a table's own power: where its cards go, and what they do."""

from msgspec import Struct

from companion.common.messages import Text, say, say_as
from companion.rules.card_power import CardPower, Does, Goes
from companion.rules.lists import COMMA, joined


class Going(Struct):
    value: Goes
    label: Text


class Effect(Struct):
    value: Does
    label: Text
    is_common: bool = False
    excludes: Does | None = None


GOINGS = [
    Going("as_usual", say_as("where cards go", "As usual")),
    Going("on_any_rank", say_as("where cards go", "On any rank")),
    Going("on_anything", say_as("where cards go", "On anything")),
]
EFFECTS = [
    Effect("clears", say_as("what cards do", "Clear"), is_common=True, excludes="transparent"),
    Effect("skips", say_as("what cards do", "Skip"), is_common=True),
    Effect("social", say_as("what cards do", "Social"), is_common=True),
    Effect(
        "transparent", say_as("what cards do", "See-through"), is_common=True, excludes="clears"
    ),
    Effect("reverses", say_as("what cards do", "Reverse"), is_common=True),
    Effect("next_lower", say("Next goes lower")),
    Effect("turns_table", say("Turns change direction")),
    Effect("passes_cards", say("Give a card")),
    Effect("discards", say("Discard a card")),
    Effect("all_discard", say("Everyone discards")),
]


def parts_in_words(power: CardPower) -> Text:
    """List the labels of what was chosen for a power."""
    goes = (each.label for each in GOINGS if each.value == power.goes != "as_usual")
    return joined(COMMA, (*goes, *(each.label for each in EFFECTS if each.value in power.does)))
