"""Describes what each rank does at a table, whichever rules give it its powers."""

from msgspec import Struct
from msgspec.structs import replace

from companion.common.messages import Text, capitalised, say
from companion.rules.card_power import CardPower
from companion.rules.cards import ranks_in_order
from companion.rules.describe import applies, book_line
from companion.rules.faces import JOKER, plural, rank_of
from companion.rules.own_powers import power_in_words
from companion.rules.settings import Settings
from companion.views.editor.named_powers import NAMED_POWERS, NamedPower
from companion.views.editor.wording import named_power_in_words

MOST_CARDS_NAMED = 6


class CardInWords(Struct):
    rank: str
    name: Text
    """The rank's name in the plural, such as "4s" or "Jacks"."""
    in_deck: bool
    """Whether the deck has this rank. The joker is always listed, so that a host can add some."""
    has_power: bool
    sentences: list[Text]


def cards_in_words(settings: Settings) -> list[CardInWords]:
    """Describe each rank in order, and then the joker. Pyramid cards cannot have powers."""
    if settings.deck == "pyramid":
        return []
    in_force = [each for each in NAMED_POWERS if _is_rule_in_force(each, settings)]
    return [
        _card(rank, [each for each in in_force if rank in each.ranks], settings)
        for rank in (*ranks_in_order(settings), JOKER)
    ]


def _is_rule_in_force(named: NamedPower, settings: Settings) -> bool:
    value = getattr(settings, named.key)
    is_on = named.value in value if isinstance(value, tuple) else named.value == value
    return is_on and named.key != "card_powers" and applies(named.key, settings)


def _card(rank: str, rules: list[NamedPower], settings: Settings) -> CardInWords:
    own = [power for power in settings.card_powers if rank in map(rank_of, power.cards)]
    has_power = bool(own) or any(rule.key != "foul_finish" for rule in rules)
    sentences = (
        None if has_power else _plain(rank, settings.deck),
        *(_rule_in_words(rule, settings) for rule in rules),
        *(named_power_in_words(_as_told_under(rank, power), settings.deck) for power in own),
    )
    in_deck = rank != JOKER or settings.jokers > 0
    name = capitalised(plural(rank, settings.deck))
    return CardInWords(rank, name, in_deck, has_power, [*filter(None, sentences)])


def _as_told_under(rank: str, power: CardPower) -> CardPower:
    """Cut a power's long list of cards down to this rank's, so no rank repeats the whole list."""
    if len(power.cards) <= MOST_CARDS_NAMED:
        return power
    return replace(power, cards=tuple(card for card in power.cards if rank_of(card) == rank))


def _plain(rank: str, deck: str) -> Text | None:
    if rank == JOKER:
        return book_line("joker", "high")
    return power_in_words(CardPower((rank,)), deck)


def _rule_in_words(rule: NamedPower, settings: Settings) -> Text | None:
    if rule.key == "revolution_on":
        # The rule book's sentence for this rule makes no sense without its heading.
        return say("Three or more 3s are a revolution.")
    is_list = isinstance(getattr(settings, rule.key), tuple)
    return book_line(rule.key, (rule.value,) if is_list else rule.value, settings)
