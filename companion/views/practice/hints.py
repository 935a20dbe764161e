"""Suggests a good move in a practice match, and gives the reason for it."""

from msgspec import Struct

from companion.common.messages import Message, Text, say
from companion.common.scheduling import Pause
from companion.practice.bots import choose_move
from companion.practice.bots.medium import courts_a_foul
from companion.practice.bots.sight import Sight, sight_of
from companion.practice.choices import is_unanswerable
from companion.practice.hand import Cards
from companion.practice.match import Position
from companion.rules.faces import faces
from companion.views.practice.names import ranks_in_words


class Hint(Struct):
    cards: Cards
    text: Text


def hint_for(position: Position, pause: Pause) -> Hint:
    sight = sight_of(position.hand, pause)
    move = choose_move("hard", sight, position.rng(), pause)
    deck = sight.rules.deck
    if sight.to_name:
        ranks = ranks_in_words(move, deck)
        # Translators: {ranks} is such as "4s" or "4s and kings", which everyone must discard.
        return Hint(move, say("Name {ranks}: that suits your hand.", ranks=ranks))
    return Hint(move, _reason_for(sight, move, pause).using(cards=faces(move, deck)))


def _reason_for(sight: Sight, move: Cards, pause: Pause) -> Message:
    if sight.to_give:
        # Translators: in a hint, {cards} is a row of one or more cards, such as "9♣ 9♦".
        return say("{cards}: give away what is hardest to play.")
    if not move:
        if all(courts_a_foul(sight, play) for play in sight.plays):
            return say("Pass: playing now leads to going out on a foul.")
        return say("Pass, and keep your good cards for later.")
    _, effects, pile = sight.outcome(move)
    if len(move) == len(sight.held):
        if "foul" in effects:
            return say("{cards} is a foul, but all you have.")
        # Translators: playing these cards empties your hand, which is good.
        return say("{cards} takes you out.")
    if "clears" in effects:
        return say("{cards} clears the pile, and you lead.")
    most = max(rival.cards for rival in sight.rivals)
    if is_unanswerable(sight.rules, pile, sight.unseen, most, pause):
        return say("{cards}: nothing that is still out there goes on it.")
    return say("A good play: {cards}.") if sight.pile.top else say("A good lead: {cards}.")
