"""The rules of the table: ranks, trades, the deal, scoring and upsets."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.rules.declaration import Group, Rule
from companion.rules.titles import TITLE_SETS, Titles

TitleSetName = Literal[
    "classic", "plain", "rude", "senate", "daifugo", "tycoon",
    "court", "office", "french", "german", "spanish",
]  # fmt: skip
TradeKind = Literal["best", "ask", "free"]
TradeCounts = Annotated[tuple[Annotated[int, Meta(ge=0, le=13)], ...], Meta(max_length=10)]
PointsByPlace = Annotated[
    tuple[Annotated[int, Meta(ge=-1000, le=1000)], ...], Meta(min_length=1, max_length=20)
]
Scoring = Literal["places", "top_two", "zero_sum", "none"] | PointsByPlace


class TableRules(Struct, frozen=True, kw_only=True):
    titles: Annotated[
        TitleSetName | Titles,
        Rule(
            Group.RANKS,
            "Titles",
            "What each place is called.",
            "titles",
            {key: f"{each.top[0]} to {each.bottom[0]}" for key, each in TITLE_SETS.items()}
            | {"plain": "President to Scum, fewer titles", "senate": "Senate and House"},
            other_names=("names", "ranks"),
        ),
    ] = "classic"
    first_ranks: Annotated[
        Literal["none", "draw"],
        Rule(
            Group.RANKS,
            "First ranks",
            "Drawn ranks pick the dealer and the seats, but bring no trades and no powers.",
            "choice",
            {"none": "Everyone starts equal", "draw": "Cut cards for them"},
        ),
    ] = "none"
    seating: Annotated[
        Literal["fixed", "by_rank"],
        Rule(
            Group.RANKS,
            "Seating",
            "By rank, second place sits on the President’s left, and so on clockwise.",
            "choice",
            {"fixed": "Stay in your seat", "by_rank": "Move by rank"},
            other_names=("chairs",),
        ),
    ] = "fixed"
    newcomers: Annotated[
        Literal["middle", "bottom"],
        Rule(
            Group.RANKS,
            "Newcomers",
            "Where a late arrival joins the ranks.",
            "choice",
            {"middle": "In the middle", "bottom": "At the bottom"},
        ),
    ] = "middle"

    trades: Annotated[
        TradeCounts,
        Rule(
            Group.TRADES,
            "Cards traded",
            "How many cards first and last place exchange, then the next pair in, and so on.",
            "counts",
            other_names=("tax", "taxation", "tribute", "exchange"),
        ),
    ] = (2, 1)
    trade_kind: Annotated[
        TradeKind,
        Rule(
            Group.TRADES,
            "Kind of trade",
            "Which cards the lower rank hands over. The higher rank gives back any.",
            "choice",
            {"best": "Their best cards", "ask": "The cards asked for", "free": "As both agree"},
        ),
    ] = "best"
    middle_trade: Annotated[
        bool,
        Rule(
            Group.TRADES,
            "Middle trade",
            "Players with no trade pair up from the outside in, and may swap one card.",
        ),
    ] = False

    deck: Annotated[
        Literal["standard", "pyramid"],
        Rule(
            Group.DEAL,
            "Deck",
            "The pyramid deck has one 1, two 2s, up to twelve 12s, and two jesters. Lower wins.",
            "choice",
            {"standard": "Standard cards", "pyramid": "Pyramid, 80 cards"},
            other_names=("Dalmuti",),
            waits=True,
        ),
    ] = "standard"
    packs: Annotated[
        Literal["auto", 1, 2, 3],
        Rule(
            Group.DEAL,
            "Packs",
            "How many packs are shuffled together.",
            "choice",
            {"auto": "Two for a big table", 1: "One", 2: "Two", 3: "Three"},
            other_names=("decks",),
            waits=True,
        ),
    ] = "auto"
    second_pack_from: Annotated[
        int,
        Meta(ge=3, le=20),
        Rule(
            Group.DEAL,
            "A big table",
            "From this many players, a table counts as big enough for a second pack.",
            "number",
            waits=True,
        ),
    ] = 8
    jokers: Annotated[
        Literal[0, 1, 2],
        Rule(
            Group.DEAL,
            "Jokers",
            "How many jokers each pack brings.",
            "choice",
            {0: "None", 1: "One a pack", 2: "Two a pack"},
            waits=True,
        ),
    ] = 0
    extras: Annotated[
        Literal["luck", "last", "lowest", "aside"],
        Rule(
            Group.DEAL,
            "Odd cards",
            "Where the cards go that do not divide evenly.",
            "choice",
            {
                "luck": "Where the deal ends",
                "last": "All to last place",
                "lowest": "One each from last place up",
                "aside": "Set aside unseen",
            },
        ),
    ] = "luck"
    preview: Annotated[
        bool,
        Rule(
            Group.DEAL,
            "Choose your pile",
            "From the second hand, piles show their top card and players pick in rank order.",
            other_names=("preview",),
        ),
    ] = False
    first_lead: Annotated[
        Literal["lowest_club", "lowest_diamond", "left_of_dealer"],
        Rule(
            Group.DEAL,
            "First lead",
            "Who leads while nobody has won a hand.",
            "choice",
            {
                "lowest_club": "The lowest club",
                "lowest_diamond": "The lowest diamond",
                "left_of_dealer": "Left of the dealer",
            },
        ),
    ] = "lowest_club"
    lead: Annotated[
        Literal["president", "president_picks", "last_place", "lowest_club"],
        Rule(
            Group.DEAL,
            "Later leads",
            "Who leads once there are ranks. Last place always shuffles, deals and clears.",
            "choice",
            {
                "president": "The President",
                "president_picks": "The President picks",
                "last_place": "Last place",
                "lowest_club": "The lowest club",
            },
        ),
    ] = "president"

    points: Annotated[
        Scoring,
        Rule(
            Group.SCORING,
            "Points",
            "What each place earns. With no points, hands won decide, then average place.",
            "counts",
            {
                "places": "1 for each player you beat",
                "top_two": "2 for first, 1 for second",
                "zero_sum": "Top half gains, bottom half loses",
                "none": "No points",
            },
        ),
    ] = "places"
    match_hands: Annotated[
        int,
        Meta(ge=0, le=1000),
        Rule(
            Group.SCORING,
            "Hands in a match",
            "The match ends after this many hands.",
            "number",
            {0: "No limit"},
            other_names=("rounds",),
        ),
    ] = 6
    match_points: Annotated[
        int,
        Meta(ge=0, le=100_000),
        Rule(
            Group.SCORING,
            "Points to win",
            "The match ends when a hand leaves someone at or past this total.",
            "number",
            {0: "No limit"},
        ),
    ] = 0
    ties: Annotated[
        Literal["shared", "last_hand"],
        Rule(
            Group.SCORING,
            "Ties",
            "Who wins when the top totals are equal.",
            "choice",
            {"shared": "They share the win", "last_hand": "The last hand decides"},
        ),
    ] = "shared"

    fallen_president: Annotated[
        bool,
        Rule(
            Group.UPSETS,
            "Fallen President",
            "If anyone else goes out first, the President puts their cards down and ends last.",
            other_names=("Banana Republic", "miyako-ochi", "bankruptcy"),
        ),
    ] = False
    last_card_call: Annotated[
        bool,
        Rule(
            Group.UPSETS,
            "Call your last card",
            "Say so when you are down to one card. Caught first, you have fouled.",
        ),
    ] = False
    give_last_two: Annotated[
        bool,
        Rule(
            Group.UPSETS,
            "Give away a last 2",
            "Holding a 2 and one other card, play the other and give the 2 to anyone.",
        ),
    ] = False
    touching_cards: Annotated[
        Literal["allowed", "penalty", "swap"],
        Rule(
            Group.UPSETS,
            "Touching the cards",
            "What happens when anyone but last place touches the table’s cards.",
            "choice",
            {"allowed": "Nothing", "penalty": "A penalty", "swap": "They swap with last place"},
            other_names=("chores",),
        ),
    ] = "allowed"
    impeachment: Annotated[
        bool,
        Rule(
            Group.UPSETS,
            "Impeachment",
            "More than half of the others can vote the President down to last place.",
            other_names=("coup", "vote"),
        ),
    ] = False
    redeal_revolution: Annotated[
        bool,
        Rule(
            Group.UPSETS,
            "Revolution before play",
            "Four of a kind shown before play reverses all ranks, and the hand is dealt again.",
            other_names=("redeal",),
        ),
    ] = False
