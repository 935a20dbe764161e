"""Judges a play by the table's rules, and says why."""

from companion.referee.effects import effects_of
from companion.referee.legality import ruling_on, trusted_ruling
from companion.referee.pile import Pile
from companion.referee.question import Question, checked
from companion.referee.shapes import readings_of
from companion.referee.verdict import Verdict
from companion.rules.cards import faces
from companion.rules.refusals import Malformed
from companion.rules.settings import Settings

__all__ = ["Question", "Verdict", "judge"]


def judge(rules: Settings, question: Question) -> Verdict:
    question = checked(rules, question)
    pile = Pile(revolution=question.reversed)
    for cards in question.pile:
        if not readings_of(rules, cards, pile.descending):
            raise Malformed(
                "bad_pile", "The pile cannot hold “{play}”: that is not a play.", play=faces(cards)
            )
        ruling = trusted_ruling(rules, pile, cards)
        pile = pile.after(rules, ruling, effects_of(rules, pile, ruling, Question((), cards)))
    ruling = ruling_on(rules, pile, question.play, question.out_of_turn)
    effects = effects_of(rules, pile, ruling, question) if ruling.legal else {}
    return Verdict(ruling.legal, ruling.code, ruling.message, effects)
