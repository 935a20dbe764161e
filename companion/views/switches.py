"""The name and the text of a decree that switches a card rule."""

from companion.common.messages import Text, paragraph, say, series
from companion.rules.card_power import CardPower
from companion.rules.describe import book_line, value_in_words
from companion.rules.own_powers import name_of_power, power_in_words
from companion.rules.settings import RULES, Settings, amend
from companion.rules.switches import Switch, without

MOST_POWERS_NAMED = 2

Powers = tuple[CardPower, ...]


def switch_name(switch: Switch, before: Settings) -> Text:
    key, value = _switched(switch, before)
    if key == "card_powers":
        return _name_of_change(before.card_powers, amend(before, switch).card_powers)
    if value is True:
        return RULES[key].name
    return say(
        "{rule}: {value}", rule=RULES[key].name, value=value_in_words(key, value, before.deck)
    )


def switch_text(switch: Switch, before: Settings) -> Text:
    key, value = _switched(switch, before)
    if key == "card_powers":
        return change_of_powers(before, amend(before, switch))
    # Translators: {rule} is the whole sentence that describes a rule.
    return book_line(key, value, before) or say("No longer played: {rule}", rule=RULES[key].line)


def change_of_powers(before: Settings, after: Settings) -> Text:
    """Say what each power that is added does, and which are dropped."""
    old, new, deck = before.card_powers, after.card_powers, after.deck
    added, dropped = without(new, old), without(old, new)
    if not (added or dropped) or len(added + dropped) > MOST_POWERS_NAMED:
        return say("The cards have the powers that are in the rule book.")
    gone = (say("No longer played: {rule}", rule=power_in_words(each, deck)) for each in dropped)
    return paragraph(*(power_in_words(each, deck) for each in added), *gone)


def _name_of_change(old: Powers, new: Powers) -> Text:
    added, dropped = without(new, old), without(old, new)
    names = [name for power in added or dropped if (name := name_of_power(power))]
    if not 0 < len(names) == len(added + dropped) <= MOST_POWERS_NAMED:
        return RULES["card_powers"].name
    if added:
        return series(names)
    return say("{rule}: {value}", rule=series(names), value=value_in_words("card_powers", False))


def _switched(switch: Switch, before: Settings) -> tuple[str, object]:
    (key,) = switch
    return key, getattr(amend(before, switch), key)
