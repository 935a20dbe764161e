"""Text that users type: names, titles and the like."""

import unicodedata
from functools import lru_cache

import regex

from companion.common.messages import Text, say_n
from companion.common.refusals import Malformed

CODE_POINTS_PER_CHARACTER = 10

# Controls and direction overrides could garble the text around them. Joiners stay: emoji and
# several scripts need them.
_GARBLING = regex.compile(r"[[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]--\s]", regex.VERSION1)
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")
_CHARACTER = regex.compile(r"\X")

# Keyboards and autocorrect choose among these for the same key.
_APOSTROPHE = regex.compile(
    r"[`\u00b4\u02b9\u02bb-\u02bd\u02c8\u02ca\u02cb\u055a\u05f3\u1fbd\u1fbf\u1fef\u1ffd"
    r"\u2018-\u201b\u2032\u2035\ua78b\ua78c]"
)
_SAME_LETTER = (
    (_APOSTROPHE, "'"),
    (regex.compile(r"[\u00ab\u00bb\u05f4\u201c-\u201f]|''"), '"'),
    (regex.compile(r"[\p{Pd}\u2212]+"), "-"),
    # The small letter of I is dotless in Turkish, and the capital of i has a dot.
    (regex.compile(r"\u0131"), "i"),
    (regex.compile(r"(?<=i\p{M}*)\u0307"), ""),
    # Greek written in capitals drops its accents, and may gain a diaeresis.
    (regex.compile(r"(?<=\p{Greek})\p{M}+"), ""),
    # Romanian's comma below is often typed as a cedilla.
    (regex.compile(r"\u0326"), "\u0327"),
    # Arabic and Persian keyboards give different code points for yeh and for kaf.
    (regex.compile(r"\u06cc"), "\u064a"),
    (regex.compile(r"\u06a9"), "\u0643"),
)


def tidy(text: str, *, what: Text, longest: int, code: str) -> str:
    """Trim `text`, and refuse it if it is blank or over `longest` characters as people count.

    `what` is the subject of the refusal, such as "A name".
    """
    tidied = " ".join(_GARBLING.sub("", text).split())
    if not _INVISIBLE.sub("", tidied).strip():
        # Translators: {what} is a noun phrase of any gender, such as "A name" or "A title".
        raise Malformed(code, "{what} cannot be empty.", what=what)
    if (
        len(tidied) > longest * CODE_POINTS_PER_CHARACTER
        or len(_CHARACTER.findall(tidied)) > longest
    ):
        limit = say_n(
            longest,
            "{what} can have up to {count} character.",
            "{what} can have up to {count} characters.",
            what=what,
        )
        raise Malformed(code, limit)
    return tidied


def caseless(text: str) -> str:
    """Return `text` without case, Unicode form or invisible characters.

    No stored party has two names that are equal in this form, so never make it looser.
    Give it only text that `tidy` has passed: normalising is quadratic in a run of combining marks.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(_INVISIBLE.sub("", folded).split())


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """Return a name as it is compared: `caseless`, and the same whichever keyboard typed it.

    Accents still count, so René and Rene are two names.
    """
    # Apostrophes go first, because normalising turns a lone accent into a space and a mark.
    letters = unicodedata.normalize("NFD", caseless(_APOSTROPHE.sub("'", name)))
    for pattern, letter in _SAME_LETTER:
        letters = pattern.sub(letter, letters)
    return letters
