"""Tells whether words speak of drinking, in any language that we have."""

import re
from dataclasses import replace
from functools import cache

from companion.common.languages import Language, languages
from companion.common.messages import say_as

# Translators: this is never shown. List your language's own words for drinking and for drinks,
# with commas between. A * at the end or the start of one stands for any more letters.
_WORDS = say_as(
    "words that speak of drinking",
    "drink*, drank, drunk*, sip, sips, sipped, sipping, shot, shots, chug*, swig, swigs, gulp, "
    "gulps, glass, glasses, pint, pints, booze, alcohol*, beer, beers, wine, wines, cider, ciders, "
    "vodka*, tequila*, whisky, whiskey, rum, gin, cocktail*, bottoms up",
)
_EMOJI = re.compile("[🍶🍷🍸🍹🍺🍻🍾🥂🥃]")


def speaks_of_drinking(words: str) -> bool:
    """Nobody says which language they typed in, so every language's list is tried."""
    lists = (_EMOJI, *map(drink_words, languages().values()))
    return any(each.search(words) for each in lists)


@cache
def drink_words(language: Language) -> re.Pattern[str]:
    words = _WORDS.in_language(replace(language, only=f'msgctxt "{_WORDS.context}"'))
    return re.compile("|".join(_as_a_pattern(each.strip()) for each in words.split(",")), re.I)


def _as_a_pattern(word: str) -> str:
    # Japanese has no spaces, so a word in Latin letters ends wherever they do.
    letter = "[a-zà-öø-ÿ]"
    before = "" if word.startswith("*") else f"(?<!{letter})"
    after = "" if word.endswith("*") else f"(?!{letter})"
    return before + re.escape(word.strip("*")) + after
