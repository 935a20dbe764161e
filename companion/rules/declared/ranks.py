"""Titles, seats and trades."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from companion.common.messages import say, say_as
from companion.rules.declaration import Group, Rule
from companion.rules.titles import TITLE_SETS, Titles, top_to_bottom

_rank_rule = partial(Rule, Group.RANKS)
_trade_rule = partial(Rule, Group.TRADES)

TitleSetName = Literal[
    "classic", "plain", "rude", "senate", "daifugo", "tycoon",
    "court", "office", "french", "french_rude", "german", "spanish",
]  # fmt: skip
TradeKind = Literal["best", "ask", "free"]
TradeCounts = Annotated[tuple[Annotated[int, Meta(ge=0, le=13)], ...], Meta(max_length=10)]


TitlesRule = Annotated[
    TitleSetName | Titles,
    _rank_rule(
        say_as("rule", "Titles"),
        say("What each place is called."),
        "titles",
        {key: top_to_bottom(key) for key in TITLE_SETS}
        | {"plain": say("President to Scum, fewer titles"), "senate": say("Senate and House")},
        other_names=(say_as("search term", "names"), say_as("search term", "ranks")),
    ),
]

FirstRanksRule = Annotated[
    Literal["none", "draw"],
    _rank_rule(
        say_as("rule", "First ranks"),
        say("Drawn ranks pick the dealer and any seats by rank, but bring no trades or powers."),
        "choice",
        # Translators: each player draws a card to settle the first ranks.
        {"none": say("Everyone starts equal"), "draw": say("Cut cards for them")},
        book={
            "draw": say(
                "Cut cards for the first ranks, which bring no trades or powers. The lowest deals."
            ),
        },
    ),
]

SeatingRule = Annotated[
    Literal["fixed", "by_rank"],
    _rank_rule(
        say_as("rule", "Seating"),
        say("By rank, second place sits next after first place, and so on round the table."),
        "choice",
        {"fixed": say("Stay in your seat"), "by_rank": say("Move by rank")},
        other_names=(say_as("search term", "chairs"),),
        book={
            "by_rank": say(
                "Sit by rank: second place on the {president}’s left, and so on clockwise."
            ),
        },
    ),
]

NewcomersRule = Annotated[
    Literal["middle", "bottom"],
    _rank_rule(
        say_as("rule", "Newcomers"),
        say("Where a late arrival joins the ranks."),
        "choice",
        {"middle": say("In the middle"), "bottom": say("At the bottom")},
        book={
            "middle": say("A late arrival joins the ranks in the middle."),
            "bottom": say("A late arrival joins the ranks at the bottom."),
        },
    ),
]

TradesRule = Annotated[
    TradeCounts,
    _trade_rule(
        say_as("rule", "Cards traded"),
        say("How many cards first and last place exchange, then the next pair in, and so on."),
        "counts",
        other_names=(
            say_as("search term", "tax"),
            say_as("search term", "taxation"),
            say_as("search term", "tribute"),
            say_as("search term", "exchange"),
        ),
    ),
]

TradeKindRule = Annotated[
    TradeKind,
    _trade_rule(
        say("Kind of trade"),
        say("Which cards the lower rank hands over."),
        "choice",
        {
            "best": say("Their best cards"),
            "ask": say("The cards asked for"),
            "free": say("As both agree"),
        },
        book={
            "best": say("The lower rank gives their best cards, and the higher gives back any."),
            "ask": say("The higher rank names the cards they want, and gives back any."),
            "free": say("A pair may trade any number of cards, if both agree."),
        },
        needs="trades",
    ),
]

TradeBackRule = Annotated[
    Literal["any", "worst"],
    _trade_rule(
        say("Cards given back"),
        say("Which cards the higher rank returns."),
        "choice",
        {"any": say("Any they like"), "worst": say("Their worst cards")},
        other_names=(say_as("search term", "lowest cards"),),
        needs="trades",
        moot=({"trade_kind": ("free",)},),
    ),
]

MiddleTradeRule = Annotated[
    bool,
    _trade_rule(
        say_as("rule", "Middle trade"),
        say("Players with no trade pair up from the outside in, and may swap one card."),
    ),
]
