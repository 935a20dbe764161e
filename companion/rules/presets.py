"""Ready-made sets of rules."""

from msgspec import Struct
from msgspec.structs import replace

from companion.common.messages import Text, quoted, say, say_as, series, verbatim
from companion.common.refusals import Malformed
from companion.rules.settings import Settings


class Preset(Struct, frozen=True):
    name: Text
    line: Text
    settings: Settings
    language: str | None = None
    """The language whose speakers play it, and are offered it first."""
    variant_of: str | None = None
    """The key of the game that it is a near twin of, and is listed under."""


_PARTY = Settings(
    titles="rude",
    seating="by_rank",
    points="none",
    match_hands=0,
    social="call",
    drinks=True,
    equal="skips",
    clear_card="2",
    foul_finish=("2",),
    rank_penalty="last",
    pass_penalty=True,
    skip_penalty=True,
    giving="by_rank",
    max_decrees=5,
    forfeit_after=3,
)

_DAIFUGO = Settings(
    titles="daifugo",
    jokers=1,
    joker="wild",
    spade_three=True,
    runs="strict",
    revolution="hand",
    eight_cut=True,
    jack_back=True,
    suit_lock="two_plays",
    pass_locks_out=True,
    foul_finish=("highest", "8", "JK"),
    fallen_president=True,
    first_lead="lowest_diamond",
    decrees="off",
    lead="last_place",
)

PRESETS = {
    "classic": Preset(
        say_as("preset", "Classic"), say("The game most people know, over six hands."), Settings()
    ),
    "basic": Preset(
        say_as("preset", "Basic"),
        say("One card traded, and no end until you say so."),
        Settings(trades=(1,), count="at_least", lead="president_picks", match_hands=0),
        variant_of="classic",
    ),
    "family": Preset(
        say_as("preset", "Family"),
        say("Monarchs and serfs, and a gentle one-card trade."),
        Settings(titles="court", trades=(1,), decrees="off"),
    ),
    "four_seats": Preset(
        say_as("preset", "Four seats"),
        say("A quick, plain match for four."),
        Settings(titles="plain", first_lead="left_of_dealer", decrees="off"),
        variant_of="classic",
    ),
    "party": Preset(
        say_as("preset", "Party"), say("Loud and rude, with sips if you want them."), _PARTY
    ),
    "drinking": Preset(
        say_as("preset", "Drinking"),
        say("Rude titles, musical chairs and sips for those who want them."),
        replace(_PARTY, touching_cards="penalty", dealer_powers=True),
        variant_of="party",
    ),
    "long_island": Preset(
        say_as("preset", "Long Island"),
        say("A Senate and a House, and the top asks for the cards it wants."),
        Settings(
            titles="senate",
            trades=(3, 2),
            trade_kind="ask",
            middle_trade=True,
            second_pack_from=6,
            sweepers=True,
            powers_from_start=True,
            match_hands=0,
        ),
    ),
    "dictator": Preset(
        say_as("preset", "Dictator"),
        say("First to 7 points, with payback and impeachment."),
        Settings(
            first_ranks="draw",
            seating="by_rank",
            trades=(2,),
            lead="lowest_club",
            points="top_two",
            match_hands=0,
            match_points=7,
            touching_cards="swap",
            impeachment=True,
            social="call",
            skip_penalty=True,
            giving="by_rank",
            payback=True,
            equal="skips",
            suit_lock="three_singles",
        ),
    ),
    "daifugo": Preset(
        say_as("preset", "Daifugō"),
        say("The Japanese game: runs, revolutions, and the mighty fall."),
        _DAIFUGO,
        "ja",
    ),
    "tycoon": Preset(
        say_as("preset", "Tycoon-style"),
        say("Three sharp hands for 30, 20 and 10 points."),
        Settings(
            titles="tycoon",
            jokers=2,
            joker="wild",
            spade_three=True,
            revolution="hand",
            eight_cut=True,
            fallen_president=True,
            lead="last_place",
            points=(30, 20, 10),
            match_hands=3,
            decrees="off",
        ),
        variant_of="daifugo",
    ),
    "israeli": Preset(
        say_as("preset", "Israeli"),
        say("Aces are high, and three 3s turn the order over."),
        Settings(order="ace_high", revolution="hand", revolution_on="three_threes"),
        variant_of="classic",
    ),
    "big_two": Preset(
        say_as("preset", "Big Two-style"),
        say("Poker hands, and suits break ties."),
        Settings(poker_hands=True, suit_ranks=True),
        variant_of="classic",
    ),
    "pyramid": Preset(
        say_as("preset", "Pyramid"),
        say("The 80-card deck where low numbers rule."),
        Settings(
            deck="pyramid",
            titles="court",
            first_ranks="draw",
            seating="by_rank",
            points="none",
            match_hands=0,
        ),
    ),
    "french": Preset(
        say_as("preset", "French"),
        say("The queen of hearts opens, 2s clear, and a match must be matched."),
        Settings(
            titles="french_rude",
            trade_back="worst",
            opening_card="QH",
            lead="last_place",
            equal="binds",
            clear_card="2",
            foul_finish=("2",),
            decrees="off",
        ),
        "fr",
    ),
    "german": Preset(
        say_as("preset", "German"),
        say("32 cards, and the 7 of diamonds opens."),
        Settings(
            titles="german", deck="piquet", opening_card="7D", lead="last_place", decrees="off"
        ),
        "de",
    ),
    "spanish": Preset(
        say_as("preset", "Spanish"),
        say("40 Spanish cards, played to the right. A match skips."),
        Settings(
            titles="spanish",
            deck="spanish",
            direction="anticlockwise",
            trade_back="worst",
            equal="skips",
            lead="last_place",
            decrees="off",
        ),
        "es",
    ),
    "daifugo_match": Preset(
        say_as("preset", "Daifugō match"),
        say("Three sets of four hands, with new seats for each."),
        replace(
            _DAIFUGO,
            jokers=2,
            jack_back=False,
            opening_card="3S",
            set_hands=4,
            match_hands=12,
            reseat_by_points=True,
        ),
        variant_of="daifugo",
    ),
}

_OUR_NAMES = {
    str(name): name
    for name in (
        *(preset.name for preset in PRESETS.values()),
        # Translators: {preset} is the name of a preset, as in "Classic rules".
        *(say("{preset} rules", preset=preset.name) for preset in PRESETS.values()),
        say("House rules"),
    )
}


def stored_name_in_words(name: str) -> Text:
    """Return a stored name of some rules, to be translated if it is one that we gave them.

    What is stored is a plain string: ours in English, or whatever the table typed.
    """
    return _OUR_NAMES.get(name) or verbatim(name)


def preset_settings(key: str) -> Settings:
    if key not in PRESETS:
        raise Malformed(
            "unknown_preset",
            "There is no preset called {key}. Choose {presets}.",
            key=quoted(key),
            presets=series(PRESETS, "or"),
        )
    return PRESETS[key].settings
