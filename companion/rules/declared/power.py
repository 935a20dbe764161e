"""Decrees, and who may make them."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from companion.common.messages import say, say_as, say_n
from companion.rules.declaration import Group, Rule

_power_rule = partial(Rule, Group.POWER)

Life = Literal["until_repealed", "term", "match"]


DecreesRule = Annotated[
    Literal["each_term", "any_time", "on_reelection", "third_win", "third_in_a_row", "off"],
    _power_rule(
        say_as("rule", "Decrees"),
        say("When first place may make or repeal a rule. An unused right lapses."),
        "choice",
        {
            "each_term": say("One for each win"),
            "any_time": say("At any time"),
            "on_reelection": say("After two wins in a row"),
            "third_win": say("From a third win"),
            "third_in_a_row": say("After three wins in a row"),
            "off": say_as("decrees", "Never"),
        },
        other_names=(
            say_as("search term", "President’s rules"),
            say_as("search term", "make a rule"),
            say_as("search term", "laws"),
        ),
        book={
            "each_term": say(
                "Each win lets the {president} make or repeal one rule. "
                "Breaking it costs a penalty."
            ),
            "any_time": say(
                "The {president} may make or repeal rules at any time. "
                "Breaking one costs a penalty."
            ),
            "on_reelection": say("Two wins in a row let the {president} make or repeal one rule."),
            "third_in_a_row": say(
                "While they have won the last three hands, "
                "the {president} may make or repeal one rule a hand."
            ),
            "third_win": say(
                "From their third win of a match, "
                "the {president} may make or repeal one rule a hand."
            ),
        },
    ),
]

DecreeLifeRule = Annotated[
    Life,
    _power_rule(
        say("A decree lasts"),
        say("How long a new decree stays in force."),
        "choice",
        {
            "until_repealed": say("Until repealed"),
            "term": say("Until the hand ends"),
            "match": say("For the match"),
        },
        needs="decrees",
        book={
            "until_repealed": say("A decree lasts until it is repealed."),
            "term": say("A decree lasts until the hand ends."),
            "match": say("A decree lasts for the match."),
        },
    ),
]

MaxDecreesRule = Annotated[
    int,
    Meta(ge=0, le=50),
    _power_rule(
        # Translators: the greatest number of decrees in force at once.
        say_as("rule", "Most decrees"),
        say("At the limit, a new decree replaces an old one."),
        "number",
        {0: say("No limit")},
        needs="decrees",
        book={
            "*": say_n(
                0,
                "One decree is in force at a time. A new one replaces it.",
                "At most {count} decrees are in force at once. A new one then replaces one.",
            ),
        },
    ),
]

PresidentExemptRule = Annotated[
    bool,
    _power_rule(
        say("Above the law"),
        say("Decrees do not bind whoever holds first place."),
        book={"*": say("Decrees do not bind whoever is {president}.")},
        other_names=(say_as("search term", "exempt"), say_as("search term", "immunity")),
        needs="decrees",
    ),
]

PowersFromStartRule = Annotated[
    bool,
    _power_rule(
        say("Powers fixed at the start"),
        say("Once a match has begun, the rule on when decrees may be made cannot change."),
    ),
]

DealerPowersRule = Annotated[
    bool,
    _power_rule(
        say_as("rule", "Dealer’s powers"),
        say("Whoever is dealing has first place’s powers. Their decrees bind only in deals."),
    ),
]

DealSecondsRule = Annotated[
    int,
    Meta(ge=0, le=3600),
    _power_rule(
        say("Seconds to deal"),
        say("When the time is up anyone may call a penalty, and any dealer’s powers end."),
        "number",
        {0: say("No limit")},
        other_names=(
            say_as("search term", "timer"),
            say_as("search term", "countdown"),
            say_as("search term", "slow deal"),
        ),
        book={
            "*": say("Seconds for the deal: {value}. After that, anyone may call a penalty."),
        },
    ),
]
