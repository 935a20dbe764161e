"""The rules of power: decrees, penalties and drinks."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.declaration import Group, Rule
from companion.rules.table_rules import TableRules

Life = Literal["until_repealed", "term", "match"]


class PowerRules(TableRules, frozen=True, kw_only=True):
    decrees: Annotated[
        Literal["each_term", "any_time", "on_reelection", "third_win", "off"],
        Rule(
            Group.POWER,
            "Decrees",
            "When the President may make or repeal a rule. An unused right lapses.",
            "choice",
            {
                "each_term": "One for each win",
                "any_time": "At any time",
                "on_reelection": "After two wins in a row",
                "third_win": "From a third win",
                "off": "Never",
            },
            other_names=("President’s rules", "make a rule", "laws"),
        ),
    ] = "each_term"
    decree_life: Annotated[
        Life,
        Rule(
            Group.POWER,
            "A decree lasts",
            "How long a new decree stays in force.",
            "choice",
            {
                "until_repealed": "Until repealed",
                "term": "Until the hand ends",
                "match": "For the match",
            },
            needs="decrees",
        ),
    ] = "until_repealed"
    max_decrees: Annotated[
        int,
        Meta(ge=0, le=50),
        Rule(
            Group.POWER,
            "Most decrees",
            "At the limit, a new decree replaces an old one.",
            "number",
            {0: "No limit"},
            needs="decrees",
        ),
    ] = 0
    president_exempt: Annotated[
        bool,
        Rule(
            Group.POWER,
            "Above the law",
            "Decrees do not bind whoever is President.",
            other_names=("exempt", "immunity"),
            needs="decrees",
        ),
    ] = False
    powers_from_start: Annotated[
        bool,
        Rule(
            Group.POWER,
            "Powers fixed at the start",
            "When decrees may be made is settled before a match’s first hand.",
        ),
    ] = False
    dealer_powers: Annotated[
        bool,
        Rule(
            Group.POWER,
            "Dealer’s powers",
            "While dealing, last place has the President’s powers, for decrees that bind in deals.",
        ),
    ] = False
    deal_seconds: Annotated[
        int,
        Meta(ge=0, le=3600),
        Rule(
            Group.POWER,
            "Seconds to deal",
            "When the time is up the dealer’s powers end, and anyone may call a penalty.",
            "number",
            {0: "No limit"},
            other_names=("timer", "countdown", "slow deal"),
        ),
    ] = 0

    drinks: Annotated[
        bool,
        Rule(
            Group.PENALTIES,
            "Drinks",
            "A penalty is a sip for those who choose so. For everyone else it is only a mark.",
        ),
    ] = False
    hand_cap: Annotated[
        int,
        Meta(ge=0, le=100),
        Rule(
            Group.PENALTIES,
            "Most sips in a hand",
            "Past this, a player’s penalties are marks until the hand ends.",
            "number",
            needs="drinks",
        ),
    ] = 5
    rank_penalty: Annotated[
        Literal["none", "last", "ladder"],
        Rule(
            Group.PENALTIES,
            "Finishing low",
            "Penalties when a hand ends.",
            "choice",
            {
                "none": "No penalty",
                "last": "1 for last place",
                "ladder": "2 for last, 1 for the lower half",
            },
        ),
    ] = "none"
    pass_penalty: Annotated[
        bool, Rule(Group.PENALTIES, "Passing", "A pass costs 1 penalty. Logging it is optional.")
    ] = False
    skip_penalty: Annotated[
        bool,
        Rule(
            Group.PENALTIES,
            "Being skipped",
            "Being skipped costs 1 penalty. Logging it is optional.",
        ),
    ] = False
    early_touch: Annotated[
        bool,
        Rule(
            Group.PENALTIES,
            "Early touch",
            "Touching your cards before the dealer takes theirs costs 1 penalty.",
        ),
    ] = False
    giving: Annotated[
        Literal["none", "president", "by_rank", "by_seat"],
        Rule(
            Group.PENALTIES,
            "Handing out",
            "Who may hand out penalties at will.",
            "choice",
            {
                "none": "Nobody",
                "president": "The President",
                "by_rank": "Anyone, to a lower title",
                "by_seat": "Anyone, to a lower place",
            },
            other_names=("giving",),
        ),
    ] = "none"
    payback: Annotated[
        bool,
        Rule(
            Group.PENALTIES,
            "Payback",
            "A President may return each penalty that another player gave them, once.",
            other_names=("revenge",),
        ),
    ] = False
    forfeit_after: Annotated[
        int,
        Meta(ge=0, le=100),
        Rule(
            Group.PENALTIES,
            "Last places for a forfeit",
            "Every so many last places, a player draws a harmless forfeit.",
            "number",
            {0: "Never"},
            other_names=("dare",),
        ),
    ] = 0
    forfeits: Annotated[
        Annotated[tuple[str, ...], Meta(max_length=30)],
        Rule(
            Group.PENALTIES,
            "Forfeits",
            "What can be drawn, one to a line. Left empty, it is the usual list.",
            "lines",
            needs="forfeit_after",
        ),
    ] = ()
