"""The move that the player is asked for, with the legal choices worked out for the page."""

from collections.abc import Iterable

from msgspec import Struct

from companion.common.messages import Text, say, say_as, say_n
from companion.common.scheduling import Pause
from companion.practice.choices import ranks_to_name, rulings_on
from companion.practice.hand import Cards, Duty, Hand
from companion.practice.match import must_open_with
from companion.referee import Pile
from companion.referee.naming import name_of
from companion.referee.verdict import Ruling
from companion.rules.faces import JOKER, face, rank_of
from companion.views.practice.names import NAMES

_DISCARD = say_as("button: discard the picked cards", "Discard")
_FAR_OFF = {"wrong_count": 1, "wrong_shape": 2, "no_shape": 3}


class Ask(Struct, omit_defaults=True):
    prompt: Text
    verb: Text
    """The label of the button that makes the move."""
    count: int = 0
    """The number of cards to give away, which may be any that the player holds."""
    ranks: Cards = ()
    """The ranks to choose from, when the player must pick `count` ranks instead of cards."""
    may_pass: bool = False
    plays: tuple[Cards, ...] = ()
    picks: dict[str, Cards] | None = None
    """The play that a tap on each playable card selects."""
    dimmed: dict[str, Text] | None = None
    """The reason why each card that is not in `picks` cannot be played."""


def ask_of(hand: Hand, pause: Pause) -> Ask | None:
    if hand.is_over:
        return None
    if hand.task == "name_ranks":
        return _ask_for_ranks(hand)
    if hand.duties:
        return _ask_to_give(hand.duties[0])
    held = hand.cards[hand.turn]
    rulings = rulings_on(hand.rules, hand.pile, held, pause)
    plays = [play for play, ruling in rulings.items() if ruling.legal]
    plays = [play for play in plays if not hand.lacks_the_opening_card(play)]
    picks = {card: pick for card in held if (pick := _pick_for(hand.pile, plays, card))}
    return Ask(
        _prompt(hand),
        say_as("button: play the picked cards", "Play"),
        may_pass=hand.pile.top is not None,
        plays=tuple(plays),
        picks=picks,
        dimmed={card: _why_not(hand, rulings.values(), card) for card in held if card not in picks},
    )


def _ask_for_ranks(hand: Hand) -> Ask:
    count = hand.duties[0].count
    prompt = say_n(
        count,
        "Name {count} rank. Everyone discards it, you too.",
        "Name {count} ranks. Everyone discards them, you too.",
    )
    return Ask(prompt, _DISCARD, count, ranks_to_name(hand.rules))


def _ask_to_give(duty: Duty) -> Ask:
    count = duty.count
    if duty.to is None:
        prompt = say_n(count, "Pick {count} card to discard.", "Pick {count} cards to discard.")
        return Ask(prompt, _DISCARD, count)
    if duty.task == "give_back":
        prompt = say_n(
            count,
            "Pick {count} card to give back to {name}.",
            "Pick {count} cards to give back to {name}.",
        )
    else:
        prompt = say_n(
            count, "Pick {count} card to pass to {name}.", "Pick {count} cards to pass to {name}."
        )
    verb = say_as("button: give the picked cards", "Give")
    return Ask(prompt.using(name=NAMES[duty.to]), verb, count)


def _prompt(hand: Hand) -> Text:
    pile, top = hand.pile, hand.pile.top
    if hand.opening:
        # Translators: {card} is one card, such as Q♥.
        return say("Your lead: open with the {card}.", card=face(hand.opening, hand.rules.deck))
    if top is None:
        return say("Your lead: play what you like.")
    lower = hand.rules.deck == "pyramid" or (pile.descending and top.rank != JOKER)
    equal = (hand.rules.equal != "no" or pile.next_lower) and top.shape == "set"
    more = hand.rules.count == "more_beats" and top.shape == "set"
    sentences = (
        # Translators: {top} is the play on top of the pile, such as "two kings".
        (pile.rank_open, say("Any rank goes on {top}. Play, or pass.")),
        # Translators: to "match" is to play the same rank. {top} is a play, such as "two kings".
        (pile.must_match, say("Match {top}, or pass.")),
        (pile.number_lock and lower, say("Play the very next rank below {top}, or pass.")),
        (pile.number_lock, say("Play the very next rank above {top}, or pass.")),
        (more and lower, say("Go lower than {top}, play more cards, or pass.")),
        (more, say("Beat {top} with a higher rank or more cards, or pass.")),
        # Translators: to "match" is to play the same rank. {top} is a play, such as "two kings".
        (lower and equal, say("Match {top} or go lower, or pass.")),
        (lower, say("Go lower than {top}, or pass.")),
        (equal, say("Match or beat {top}, or pass.")),
        (True, say("Beat {top}, or pass.")),
    )
    sentence = next(sentence for applies, sentence in sentences if applies)
    return sentence.using(top=name_of(hand.rules, top))


def _pick_for(pile: Pile, plays: list[Cards], card: str) -> Cards | None:
    """Return the play that a tap on a card selects, using other ranks only if it must.

    The play has as few cards as the pile allows or, for a lead, every card of that rank.
    """

    def awkwardness(play: Cards) -> tuple[int, int]:
        others = sum(rank_of(each) != rank_of(card) for each in play)
        return others, len(play) if pile.top or others else -len(play)

    return min((play for play in plays if card in play), key=awkwardness, default=None)


def _why_not(hand: Hand, rulings: Iterable[Ruling], card: str) -> Text:
    """Say why a card cannot be played, using its play that is nearest to being legal."""
    if hand.opening:
        return must_open_with(hand.opening, hand.rules.deck)
    theirs = (ruling for ruling in rulings if card in ruling.play.cards)
    return min(theirs, key=lambda ruling: _FAR_OFF.get(ruling.code, 0)).message
