"""Sentences for events about ranks that change without a hand being played."""

from companion.common.messages import Message, Text, say
from companion.party.events.ranks import RankCause, RanksChanged, Voted
from companion.party.log import Step
from companion.rules.titles import title_set
from companion.views.narration.base import tell

_RANKS_CHANGED: dict[RankCause, Message] = {
    # Translators: the players cut the cards to decide their ranks.
    "draw": say("Ranks were drawn: {first} is first, and {dealer} deals."),
    "swap": say("{last} touched the cards, and is now last."),
    "impeachment": say("{last} is impeached! {first} is {title}."),
    "reversal": say("The ranks are reversed! {first} is {title}."),
}
_RANKS_SET = say("The ranks were set: {first} is {title}.")


@tell.register
def _ranks_changed(event: RanksChanged, step: Step) -> Text:
    game, order = step.after, event.ranks.order
    if event.cause == "new_set":
        return say("The set is over: the ranks are wiped, and the points carry on.")
    return _RANKS_CHANGED.get(event.cause, _RANKS_SET).using(
        first=game.name(order[0]),
        last=game.name(order[-1]),
        dealer=game.name(game.dealer or order[-1]),
        title=title_set(game.settings.titles).top[0],
    )


@tell.register
def _voted(event: Voted, step: Step) -> Text:
    name = step.after.name(event.player)
    if event.impeach:
        return say("{name} voted to impeach.", name=name)
    return say("{name} took back a vote.", name=name)
