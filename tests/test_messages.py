"""Messages as a reader gets them, and the catalogue that translators work from."""

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from companion.common.languages import read_language
from companion.common.messages import (
    as_builtins,
    ordinal,
    paragraph,
    quoted,
    say,
    say_as,
    say_n,
    series,
    verbatim,
)
from companion.common.refusals import NameTaken
from tests.support.english import english

CARDS = ("{count} card", "{count} cards")


@pytest.fixture
def language(tmp_path):
    """Make a language from its translations, each by its English or by a context and that."""

    def make(locale, translations=None, contexts=None):
        catalogue, path = Catalog(locale, fuzzy=False), tmp_path / f"{locale}.po"
        for source, translation in (translations or {}).items():
            catalogue.add(source, translation)
        for (context, source), translation in (contexts or {}).items():
            catalogue.add(source, translation, context=context)
        with path.open("wb") as file:
            write_po(file, catalogue)
        return read_language(path)

    return make


def test_english_is_singular_for_one_and_minus_one():
    counted = [say_n(count, *CARDS) for count in (-1, 0, 1, 2, 21)]
    assert english(counted) == ["-1 card", "0 cards", "1 card", "2 cards", "21 cards"]


@pytest.mark.parametrize(
    ("locale", "forms", "expected"),
    [
        (
            "fr",
            ("{count} carte", "{count} de cartes", "{count} cartes"),
            "0 carte, 1 carte, 2 cartes, 5 cartes",
        ),
        ("ja", ("{count}枚",), "0枚, 1枚, 2枚, 5枚"),
        (
            "pl",
            ("{count} karta", "{count} karty", "{count} kart"),
            "0 kart, 1 karta, 2 karty, 5 kart",
        ),
    ],
)
def test_a_plural_follows_the_rules_of_its_language(language, locale, forms, expected):
    counted = [say_n(count, *CARDS) for count in (0, 1, 2, 5)]
    assert ", ".join(as_builtins(counted, language(locale, {CARDS: forms}))) == expected


def test_english_ordinals():
    places = english([*map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 101, 111))])
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 101st 111th"


def test_an_ordinal_follows_the_rules_of_its_language(language):
    endings = {
        ("ordinal: one", "{place}st"): "{place}er",
        ("ordinal: other", "{place}th"): "{place}e",
    }
    places = [*map(ordinal, (1, 2, 3, 21))]
    assert as_builtins(places, language("fr", contexts=endings)) == ["1er", "2e", "3e", "21e"]


@pytest.mark.parametrize(
    ("names", "style", "expected"),
    [
        ([], "standard", ""),
        (["Ana"], "standard", "Ana"),
        (["Ana", "Ben"], "standard", "Ana and Ben"),
        (["Ana", "Ben", "Cy", "Di"], "standard", "Ana, Ben, Cy and Di"),
        (["Ana", "Ben", "Cy"], "or", "Ana, Ben or Cy"),
    ],
)
def test_english_lists(names, style, expected):
    assert english(series(iter(names), style)) == expected


def test_a_list_and_the_words_in_it_follow_their_language(language):
    listed = series(["Ana", "Ben", say("the dealer")])
    assert listed.in_language(language("de", {"the dealer": "der Geber"})) == (
        "Ana, Ben und der Geber"
    )
    assert listed.in_language(language("ja", {"the dealer": "親"})) == "Ana、Ben、親"


@pytest.mark.parametrize("name", ["{name}", "{0}", "{1}", "{}", "{", "}", "{{Jo}}", "%s"])
def test_a_name_that_holds_braces_comes_out_as_it_was_typed(name):
    deals = say("{name} deals.", name=name)
    assert english(paragraph(deals, deals, deals)) == " ".join([f"{name} deals."] * 3)
    assert english(say("Next: {news}", news=deals)) == f"Next: {name} deals."
    assert english(say_n(2, "{name} has one.", "{name} has {count}.", name=name)) == (
        f"{name} has 2."
    )
    assert english(series([name] * 4)) == f"{name}, {name}, {name} and {name}"
    assert english([verbatim(name), quoted(name)]) == [name, f"“{name}”"]
    assert english(NameTaken("p1", name).message).startswith(f"{name} is already here.")


def test_a_context_tells_two_meanings_apart(language):
    german = language("de", {"Lead": "Führung"}, {("verb", "Lead"): "Ausspielen"})
    words = [say("Lead"), say_as("verb", "Lead"), verbatim("Lead")]
    assert as_builtins(words, german) == ["Führung", "Ausspielen", "Lead"]


def test_a_message_with_no_translation_stays_english(language):
    words = [say("{name} deals.", name="Ana"), say_as("verb", "Lead"), say_n(2, *CARDS)]
    assert as_builtins(words, language("ja")) == ["Ana deals.", "Lead", "2 cards"]


def test_a_message_cannot_go_into_an_f_string():
    with pytest.raises(TypeError, match="would stay English"):
        _ = f"{say('Lead')}"
