"""Reading JSON that came from outside."""

from typing import TypeVar

import msgspec

from companion.rules.refusals import Malformed, TooLarge

LARGEST_MESSAGE = 64 * 1024

T = TypeVar("T")


def read_json(decoder: msgspec.json.Decoder[T], json: bytes | str, code: str) -> T:
    if len(json) > LARGEST_MESSAGE:
        raise TooLarge("too_large", "That request is too large.")
    try:
        return decoder.decode(json)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(code, "That cannot be read: {why}.", why=str(error)[:200]) from None
