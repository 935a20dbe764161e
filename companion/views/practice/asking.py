"""What you are asked to do, with all that the page needs to help, so that it holds no rule."""

from msgspec import Struct

from companion.patience import Pause
from companion.practice.bots import choose_move, hard
from companion.practice.bots.sight import Sight, sight_of
from companion.practice.hand import Cards, Hand
from companion.practice.match import Position
from companion.referee import ruling_on
from companion.referee.naming import name_of
from companion.rules.cards import faces, rank_of
from companion.rules.words import cards, say
from companion.views.practice.telling import NAMES

_GIVING = {
    "give_back": ("Pick {cards} to give back to {name}.", "Give"),
    "pass_on": ("Pick {cards} to pass to {name}.", "Give"),
    "discard": ("Pick {cards} to discard.", "Discard"),
}


class Ask(Struct, omit_defaults=True):
    prompt: str
    verb: str
    count: int = 0
    """Of cards to give away. Any will do."""
    may_pass: bool = False
    plays: tuple[Cards, ...] = ()
    picks: dict[str, Cards] | None = None
    """What a tap on each card picks."""
    dimmed: dict[str, str] | None = None
    """Why each of the other cards cannot be played."""


class Hint(Struct):
    cards: Cards
    text: str


def ask_of(hand: Hand, pause: Pause) -> Ask | None:
    if hand.is_over:
        return None
    if hand.duties:
        duty = hand.duties[0]
        prompt, verb = _GIVING[duty.task]
        name = "" if duty.to is None else NAMES[duty.to]
        return Ask(say(prompt, cards=cards(duty.count), name=name), say(verb), duty.count)
    sight, top = sight_of(hand, pause), hand.pile.top
    picks = {card: pick for card in sight.held if (pick := _pick_for(sight, card))}
    answering = "Go lower than {top}, or pass." if hand.pile.descending else "Beat {top}, or pass."
    return Ask(
        say(answering, top=name_of(hand.rules, top))
        if top
        else say("Your lead: play what you like."),
        say("Play"),
        may_pass=top is not None,
        plays=tuple(sight.plays),
        picks=picks,
        dimmed={card: _why_not(sight, card) for card in sight.held if card not in picks},
    )


def hint_for(position: Position, pause: Pause) -> Hint:
    sight = sight_of(position.hand, pause)
    move = choose_move("hard", sight, position.luck(), pause)
    return Hint(move, say(_reason_for(sight, move), cards=faces(move)))


def _pick_for(sight: Sight, card: str) -> Cards | None:
    """As many of its rank as the pile needs or, to lead, all of them. Others only if need be."""

    def awkwardness(play: Cards) -> tuple[int, int]:
        others = sum(rank_of(each) != rank_of(card) for each in play)
        return others, len(play) if sight.pile.top or others else -len(play)

    return min((play for play in sight.plays if card in play), key=awkwardness, default=None)


def _why_not(sight: Sight, card: str) -> str:
    needed = sight.pile.top.count if sight.pile.top else 1
    others = (each for each in sight.held if each != card and rank_of(each) == rank_of(card))
    twins = (card,) * sight.held.count(card)
    return ruling_on(sight.rules, sight.pile, (*twins, *others)[:needed], False).message


def _reason_for(sight: Sight, move: Cards) -> str:
    if sight.to_give:
        return "{cards}: low cards that are in no set are the hardest to get rid of."
    if not move:
        return "Pass, and keep your good cards for later."
    if len(move) == len(sight.held):
        return "{cards} takes you out."
    if "clears" in sight.outcome(move).effects:
        return "{cards} clears the pile, and you lead."
    if hard.cannot_be_beaten(sight, move):
        return "{cards}: no higher set is still out there."
    return "{cards} is a good play." if sight.pile.top else "{cards} is a good lead."
