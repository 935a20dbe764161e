"""What costs a penalty, and what a penalty is."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from companion.common.messages import say, say_as, say_n
from companion.rules.declaration import Group, Rule

_penalty_rule = partial(Rule, Group.PENALTIES)

DrinksRule = Annotated[
    bool,
    _penalty_rule(
        say_as("rule", "Drinks"),
        say("A penalty is a sip for those who choose so. For everyone else it is only a mark."),
    ),
]

HandCapRule = Annotated[
    int,
    Meta(ge=0, le=100),
    _penalty_rule(
        say("Most sips in a hand"),
        say("Past this, a player’s penalties are marks until the hand ends."),
        "number",
        needs="drinks",
        book={
            "*": say(
                "Most sips for one player in a hand: {value}. Anyone may decline any of them."
            ),
        },
    ),
]

RankPenaltyRule = Annotated[
    Literal["none", "last", "ladder"],
    _penalty_rule(
        say_as("rule", "Finishing low"),
        say("Penalties when a hand ends."),
        "choice",
        {
            "none": say("No penalty"),
            # Translators: the numbers in these choices count penalties.
            "last": say("1 for last place"),
            "ladder": say("2 for last, 1 for the lower half"),
        },
        book={
            "last": say("Last place takes 1 penalty."),
            "ladder": say("Last place takes 2 penalties, and the rest of the lower half 1."),
        },
    ),
]

PassPenaltyRule = Annotated[
    bool,
    _penalty_rule(
        say_as("rule", "Passing"),
        say("A pass costs 1 penalty. Logging it is optional."),
        reminder={"*": say("A pass is a penalty")},
    ),
]

SkipPenaltyRule = Annotated[
    bool,
    _penalty_rule(
        say_as("rule", "Being skipped"),
        say("Being skipped costs 1 penalty. Logging it is optional."),
        reminder={"*": say("Being skipped is a penalty")},
    ),
]

EarlyTouchRule = Annotated[
    bool,
    _penalty_rule(
        say_as("rule", "Early touch"),
        say("Touching your cards before the dealer takes theirs costs 1 penalty."),
    ),
]

GivingRule = Annotated[
    Literal["none", "president", "by_rank", "by_seat"],
    _penalty_rule(
        # Translators: giving penalties to other players.
        say_as("rule", "Handing out"),
        say("Who may hand out penalties at will."),
        "choice",
        {
            "none": say_as("handing out", "Nobody"),
            "president": say("First place"),
            "by_rank": say("Anyone, to a lower title"),
            "by_seat": say("Anyone, to a lower place"),
        },
        other_names=(say_as("search term", "giving"),),
        book={
            # Translators: {president} is the top title, such as "President" or "Boss".
            "president": say("The {president} may hand out penalties."),
            "by_rank": say("Anyone may hand out penalties to a lower title."),
            "by_seat": say("Anyone may hand out penalties to a lower place."),
        },
    ),
]

PaybackRule = Annotated[
    bool,
    _penalty_rule(
        say_as("rule", "Payback"),
        say("Whoever takes first place may return each penalty that a player gave them, once."),
        book={"*": say("The {president} may return each penalty that a player gave them, once.")},
        other_names=(say_as("search term", "revenge"),),
    ),
]

ForfeitAfterRule = Annotated[
    int,
    Meta(ge=0, le=100),
    _penalty_rule(
        say("Last places for a forfeit"),
        say("Every so many last places, a player draws a harmless forfeit."),
        "number",
        {0: say_as("last places for a forfeit", "Never")},
        other_names=(say_as("search term", "dare"),),
        book={
            "*": say_n(
                0,
                "Last place draws a harmless forfeit.",
                "Every {count} last places, a player draws a harmless forfeit.",
            ),
        },
    ),
]

ForfeitsRule = Annotated[
    Annotated[tuple[str, ...], Meta(max_length=30)],
    _penalty_rule(
        # Translators: party dares, such as singing a song.
        say_as("rule", "Forfeits"),
        say("What can be drawn, one to a line. Left empty, it is the usual list."),
        "lines",
        needs="forfeit_after",
        book={
            "*": say("The forfeits: {value}"),
        },
    ),
]
