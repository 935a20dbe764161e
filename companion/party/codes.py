"""Party codes: easy to read across a room, and never a word."""

from random import Random

ALPHABET = "BCDFGHJKMNPQRSTVWXZ3479"
"""No vowels, and only one of each pair of look-alikes: Z but no 2, S but no 5, B but no 8."""
LENGTH = 6


def new_code(luck: Random) -> str:
    return "".join(luck.choices(ALPHABET, k=LENGTH))


def read_code(typed: str) -> str | None:
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
