"""The deck, the deal and the lead."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from companion.common.messages import say, say_as, say_n
from companion.rules.declaration import WITH_PYRAMID, Condition, Group, Rule
from companion.rules.faces import RANKS, SUITS, face

_deal_rule = partial(Rule, Group.DEAL)

Extras = Literal["luck", "last", "lowest", "aside"]
Direction = Literal["clockwise", "anticlockwise"]
WITH_SPEED_SOCIAL: Condition = {"speed_social": ("discard", "clears")}

Card = Literal[
    "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC", "QC", "KC", "AC", "2C",
    "3D", "4D", "5D", "6D", "7D", "8D", "9D", "TD", "JD", "QD", "KD", "AD", "2D",
    "3H", "4H", "5H", "6H", "7H", "8H", "9H", "TH", "JH", "QH", "KH", "AH", "2H",
    "3S", "4S", "5S", "6S", "7S", "8S", "9S", "TS", "JS", "QS", "KS", "AS", "2S",
]  # fmt: skip


DeckRule = Annotated[
    Literal["standard", "piquet", "spanish", "pyramid"],
    _deal_rule(
        say_as("rule", "Deck"),
        say("Which cards you play with."),
        "choice",
        {
            "standard": say("Standard cards"),
            "piquet": say("32 cards, 7 to ace"),
            "spanish": say("Spanish, 40 cards"),
            "pyramid": say("Pyramid, 80 cards"),
        },
        other_names=(
            say_as("search term", "Dalmuti"),
            say_as("search term", "piquet"),
            say_as("search term", "Skat"),
        ),
        waits=True,
        book={
            "piquet": say("A pack has 32 cards, from the 7 up to the ace."),
            "spanish": say(
                "A pack has 40 cards in coins, cups, swords and batons. "
                "After the 7 come the sota (S), the caballo (C) and the rey (R)."
            ),
            "pyramid": say(
                "There are 80 cards: one 1, two 2s, up to twelve 12s, "
                "and two wild jesters, which are 13 alone. "
                "Showing both jesters cancels the trades and, "
                "from last place, reverses the ranks."
            ),
        },
        reminder={"pyramid": say("Lower numbers win")},
        card_labels={"pyramid": {"JK": say_as("under a card", "wild")}},
    ),
]

PacksRule = Annotated[
    Literal["auto", 1, 2, 3],
    _deal_rule(
        say_as("rule", "Packs"),
        say("How many packs are shuffled together."),
        "choice",
        {
            # Translators: two packs of cards.
            "auto": say("Two for a big table"),
            1: say_as("packs", "One"),
            2: say_as("packs", "Two"),
            3: say_as("packs", "Three"),
        },
        other_names=(say_as("search term", "decks"),),
        moot=(WITH_PYRAMID,),
        waits=True,
        book={
            1: say("Play with one pack."),
            2: say("Play with two packs."),
            3: say("Play with three packs."),
        },
    ),
]

SecondPackFromRule = Annotated[
    int,
    Meta(ge=3, le=20),
    _deal_rule(
        say("A big table"),
        say("From this many players, a table counts as big enough for a second pack."),
        "number",
        moot=(WITH_PYRAMID, {"packs": (1, 2, 3)}, WITH_SPEED_SOCIAL),
        waits=True,
        book={
            "*": say_n(
                0,
                "Play with one pack, or with two from {count} player.",
                "Play with one pack, or with two from {count} players.",
            ),
        },
    ),
]

JokersRule = Annotated[
    Literal[0, 1, 2],
    _deal_rule(
        say_as("rule", "Jokers"),
        say("How many jokers each pack brings."),
        "choice",
        # Translators: one joker in each pack.
        {0: say_as("jokers", "None"), 1: say("One a pack"), 2: say("Two a pack")},
        moot=(WITH_PYRAMID,),
        waits=True,
        book={
            1: say("Each pack has one joker."),
            2: say("Each pack has two jokers."),
        },
    ),
]

ExtrasRule = Annotated[
    Extras,
    _deal_rule(
        # Translators: the cards left over from an even deal.
        say_as("rule", "Odd cards"),
        say("Where the cards go that do not divide evenly."),
        "choice",
        {
            "luck": say("Where the deal ends"),
            "last": say("All to last place"),
            "lowest": say("One each from last place up"),
            "aside": say("Set aside unseen"),
        },
        book={
            "luck": say("Cards that do not divide evenly fall where the deal ends."),
            "last": say("Cards that do not divide evenly all go to last place."),
            "lowest": say("Cards that do not divide evenly go one each from last place up."),
            "aside": say("Cards that do not divide evenly are set aside unseen."),
        },
    ),
]

PreviewRule = Annotated[
    bool,
    _deal_rule(
        say("Choose your pile"),
        say("From the second hand, piles show their top card and players pick in rank order."),
        other_names=(say_as("search term", "preview"),),
    ),
]

FirstLeadRule = Annotated[
    Literal["lowest_club", "lowest_diamond", "left_of_dealer"],
    _deal_rule(
        # Translators: to lead is to play first.
        say_as("rule", "First lead"),
        say("Who leads while nobody has won a hand."),
        "choice",
        {
            "lowest_club": say("The lowest club"),
            "lowest_diamond": say("The lowest diamond"),
            "left_of_dealer": say("Next after the dealer"),
        },
    ),
]

LeadRule = Annotated[
    Literal["president", "president_picks", "last_place", "lowest_club"],
    _deal_rule(
        say_as("rule", "Later leads"),
        say("Who leads once there are ranks."),
        "choice",
        {
            "president": say("First place"),
            "president_picks": say("First place picks"),
            "last_place": say("Last place"),
            "lowest_club": say("The lowest club"),
        },
    ),
]

OpeningCardRule = Annotated[
    Literal["none"] | Card,
    _deal_rule(
        say_as("rule", "Opening card"),
        say("Its holder leads, in place of whoever holds the lowest club or diamond."),
        "card",
        {
            "none": say("The lowest of the suit"),
            **{rank + suit: face(rank + suit, "standard") for rank in RANKS for suit in SUITS},
        },
        other_names=(say_as("search term", "starting card"),),
        moot=(
            {
                "first_lead": ("left_of_dealer",),
                "lead": ("president", "president_picks", "last_place"),
            },
        ),
    ),
]

DealerRule = Annotated[
    Literal["last_place", "president", "vice", "rotates"],
    _deal_rule(
        say_as("rule", "Dealer"),
        say("Who shuffles and deals once there are ranks. Last place always clears."),
        "choice",
        {
            "last_place": say("Last place"),
            "president": say("First place"),
            "vice": say("Second place"),
            "rotates": say("Each in turn"),
        },
        book={
            "president": say("The {president} shuffles and deals."),
            "vice": say("Second place shuffles and deals."),
            "rotates": say("The deal passes to the next seat after each hand."),
        },
    ),
]

DirectionRule = Annotated[
    Direction,
    _deal_rule(
        say_as("rule", "Direction"),
        say("Which way the turns, the deal and any seats by rank go round the table."),
        "choice",
        {"clockwise": say("To the left"), "anticlockwise": say("To the right")},
        other_names=(
            say_as("search term", "anticlockwise"),
            say_as("search term", "counterclockwise"),
        ),
        waits=True,
        book={"anticlockwise": say("The deal and the turns go to the right.")},
        reminder={"anticlockwise": say("Play goes to the right")},
    ),
]
