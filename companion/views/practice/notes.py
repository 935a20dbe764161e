"""Explains what is special about a play: each of its effects, with the rule that caused it."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.common.messages import Text, paragraph, say, say_n
from companion.practice.hand import Cards, Duty, Hand, Task
from companion.practice.setup import YOU
from companion.referee import outcome_of
from companion.referee.shapes import readings_of
from companion.referee.verdict import Effect
from companion.rules.faces import suit_names
from companion.rules.own_powers import name_of_power
from companion.rules.settings import CARD_RULES, DEFAULTS, RULES, Settings
from companion.views.practice.names import NAMES, names_of
from companion.views.rulings import what_follows

_PLAIN_RULINGS = ("leads", "beats")
_OWN_EFFECTS = (
    "clearing_play",
    "queen_of_spades",
    "spade_three",
    "speed_social",
    "transparent_tens",
)
_ONLY_ENABLING = (
    "order",
    "count",
    "runs",
    "poker_hands",
    "wild_jacks",
    "wild_ranks",
    "revolution_on",
)
"""The rules that only allow a play or say which play counts, and cause no effect themselves."""


def notes_on(before: Hand, hand: Hand, play: Cards) -> Iterator[Text]:
    """Yield the notes on the play that turned `before` into `hand`. A plain play has none."""
    ruling, effects, _ = hand.laid[-1].outcome
    if ruling.code not in _PLAIN_RULINGS and not (ruling.code == "equal_allowed" and effects):
        yield ruling.message
    follows = {**what_follows(effects), **_what_follows_here(hand)}
    for effect in effects:
        if what := follows.get(effect):
            explained = ruling.code in _OWN_EFFECTS and effect in ("clears", "transparent")
            rule = None if explained else _rule_behind(before, play, effect)
            # Translators: the name of a rule, then a sentence: "Eight cut: The pile clears."
            yield say("{rule}: {what}", rule=rule, what=what) if rule else what


def _what_follows_here(hand: Hand) -> dict[Effect, Text | None]:
    """Return sentences to replace the referee's, which cannot name the players affected."""
    follows: dict[Effect, Text | None] = {
        "foul": say("Going out on that is a foul, so it finishes at the bottom."),
        "social": say("At a real table, that is a penalty for all."),
        "skips": _skipping(hand),
        "passes_cards": _passing_on(hand),
        "discards": _discarding(hand),
        "run_bonus": paragraph(say("Three ranks in a row."), _discarding(hand)),
        # Translators: {suits} is one or more symbols, such as ♥.
        "locks_suit": say(
            "Only {suits} from now on.", suits=suit_names(hand.pile.lock, hand.rules.deck)
        ),
        "next_lower": _going_the_other_way(hand),
        "all_discard": _naming(hand),
    }
    if hand.pile.rank_open:
        follows["transparent"] = say("Any rank may follow.")
    return follows


def _going_the_other_way(hand: Hand) -> Text | None:
    if not hand.pile.next_lower:
        return None  # The play has cleared the pile too.
    if hand.pile.descending:
        return say("The next play must be lower, or of the same rank.")
    return say("The next play must be higher, or of the same rank.")


def _naming(hand: Hand) -> Text | None:
    if not (duties := _duties_to("name_ranks", hand)):
        return None
    return say_n(
        duties[0].count,
        "{count} rank to name, which everyone discards.",
        "{count} ranks to name, which everyone discards.",
    )


def _skipping(hand: Hand) -> Text:
    if not hand.skipped:
        # Translators: "it" is the play that has just been made.
        return say("It skips the next player.")
    if hand.skipped == (YOU,):
        return say("It skips you.")
    return say("It skips {names}.", names=names_of(hand.skipped))


def _passing_on(hand: Hand) -> Text | None:
    if not (duties := _duties_to("pass_on", hand)):
        return None
    seat, count = duties[0].seat, duties[0].count
    if seat == YOU:
        # Translators: you are the one who must give cards away.
        return say_n(count, "{count} card to pass on for you.", "{count} cards to pass on for you.")
    # Translators: {name} is the one who must give cards away.
    return say_n(
        count,
        "{count} card to pass on for {name}.",
        "{count} cards to pass on for {name}.",
        name=NAMES[seat],
    )


def _discarding(hand: Hand) -> Text | None:
    if not (duties := _duties_to("discard", hand)):
        return None
    seats = tuple(dict.fromkeys(duty.seat for duty in duties))
    count = max(duty.count for duty in duties)
    if seats == (YOU,):
        # Translators: you are the one who must discard.
        return say_n(count, "{count} card to discard for you.", "{count} cards to discard for you.")
    # Translators: each of {names} must discard that many.
    return say_n(
        count,
        "{count} card to discard for {names}.",
        "{count} cards to discard for {names}.",
        names=names_of(seats),
    )


def _duties_to(task: Task, hand: Hand) -> list[Duty]:
    """Return the duties of one kind. There may be none, as when the play was someone's last."""
    return [duty for duty in hand.duties if duty.task == task and not hand.is_over]


def _rule_behind(before: Hand, play: Cards, effect: Effect) -> Text | None:
    """Return the name of the rule that gave the play this effect.

    The referee is asked again without each rule in turn, so that none is restated here.
    """
    for name, plainer in _each_rule_left_out(before.rules):
        has_shape = readings_of(plainer, play, before.pile.descending)
        question = before.question(play)
        if has_shape and effect not in outcome_of(plainer, before.pile, question).effects:
            return name
    return None


def _each_rule_left_out(rules: Settings) -> Iterator[tuple[Text | None, Settings]]:
    """Yield the name of each power and card rule, with the rules as they would be without it."""
    for power in rules.card_powers:
        others = tuple(each for each in rules.card_powers if each != power)
        yield name_of_power(power), replace(rules, card_powers=others)
    for key in CARD_RULES[::-1]:
        if getattr(rules, key) != getattr(DEFAULTS, key) and key not in _ONLY_ENABLING:
            yield RULES[key].name, replace(rules, **{key: getattr(DEFAULTS, key)})
