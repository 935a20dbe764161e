"""Two made-up languages that show what is unmarked, cut off or laid out for one direction only.

Run as a module, this is the `companion` command with both of them installed.
"""

import re
import sys
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

LONG, RIGHT_TO_LEFT = "en-XA", "ar-XB"
"""The codes that Android and Chromium give to such languages."""

PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ACCENTED = str.maketrans(PLAIN, "áƀçďéƒĝĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ")
HEBREW = str.maketrans(PLAIN, "אבכדהפגחייקלמנופקרסטעווצזז" * 2)


def lengthened(words):
    """Accent every letter, and repeat two in every five."""
    letters = words.translate(ACCENTED)
    return "".join(
        letter * 2 if letter.isalpha() and at % 5 in (1, 3) else letter
        for at, letter in enumerate(letters)
    )


def write_catalogues(folder):
    """Write both languages into a folder, from the messages in the source as it is now."""
    for code, locale, respell in (
        (LONG, "en_GB", lengthened),
        (RIGHT_TO_LEFT, "ar", lambda words: words.translate(HEBREW)),
    ):
        catalogue = Catalog(locale, fuzzy=False)
        for message in filter(lambda each: each.id, _messages()):
            if message.pluralizable:
                # Arabic has six forms, of which the second is for one.
                single = 1 if catalogue.num_plurals == 6 else 0
                forms = [message.id[at != single] for at in range(catalogue.num_plurals)]
                string = tuple(_respelled(form, respell) for form in forms)
            else:
                string = _respelled(message.id, respell)
            catalogue.add(message.id, string, context=message.context)
        with (folder / f"{code}.po").open("wb") as file:
            write_po(file, catalogue)
    return folder


def command_with(folder):
    """Return the command line of a server that speaks the languages in a folder."""
    return sys.executable, "-m", __name__, folder


@cache
def _messages():
    from companion.locale.extraction import extract

    return extract()


def _respelled(source, respell):
    parts = re.split(r"(\{[^{}]*\})", source)
    return "".join(part if at % 2 else respell(part) for at, part in enumerate(parts))


if __name__ == "__main__":
    from companion.__main__ import main
    from companion.common import languages

    languages.CATALOGUES = Path(sys.argv.pop(1))
    main()
