"""Reading an `export.json` as people keep it, or saying what is wrong with the file."""

import json
from collections.abc import Iterator

import msgspec

from companion.archive.export import FORMAT, FORMAT_VERSION
from companion.party.decide import MOST_ENTRIES
from companion.party.log import Entry
from companion.rules.refusals import Malformed, Refusal, TooLarge

LARGEST_FILE = 16 * 1024 * 1024
LARGEST_ENTRY = 256 * 1024
ROOM_FOR_HOSTS = 1000
"""A full party still admits hosts, and each time makes an entry."""

_ENTRY = msgspec.json.Decoder(Entry)


class _Label(msgspec.Struct):
    """What every format version has."""

    format: object = None
    format_version: object = None


class _Contents(msgspec.Struct):
    entry_count: int
    entries: list[msgspec.Raw]


def entries_in(file: bytes) -> Iterator[Entry]:
    if len(file) > LARGEST_FILE:
        raise too_large()
    text = _text_of(file)
    _check_label(text)
    try:
        contents = msgspec.json.decode(text, type=_Contents)
    except msgspec.ValidationError as error:
        raise _damaged(error) from None
    if len(contents.entries) > MOST_ENTRIES + ROOM_FOR_HOSTS:
        raise TooLarge("too_large", "That file has more entries than a party can hold.")
    if len(contents.entries) != contents.entry_count or not contents.entries:
        raise Malformed(
            "inconsistent_file",
            "That file should have {said} entries, and has {found}. Export the party again.",
            said=max(contents.entry_count, 1),
            found=len(contents.entries),
        )
    for number, raw in enumerate(contents.entries, 1):
        if len(raw) > LARGEST_ENTRY:
            raise inconsistent(number, "it is larger than any entry can be")
        try:
            yield _ENTRY.decode(raw)
        except msgspec.ValidationError as error:
            raise inconsistent(number, str(error)[:200]) from None


def too_large() -> Refusal:
    return TooLarge(
        "too_large",
        "That file is too large: a party has {most} MB at most.",
        most=LARGEST_FILE >> 20,
    )


def inconsistent(entry: int, fault: str) -> Refusal:
    return Malformed(
        "inconsistent_file",
        "That file is inconsistent at entry {entry}: {fault}. Export the party again.",
        entry=entry,
        fault=fault,
    )


def _text_of(file: bytes) -> str:
    encoding = json.detect_encoding(file)  # UTF-8, -16 or -32, with a byte-order mark or without.
    try:
        # Some editors add a mark to a file that has one, or end it with a DOS end-of-file.
        return file.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        if not _looks_like_ours(file.decode(encoding, "ignore")):
            raise _foreign() from None
        if error.end >= len(error.object):
            raise _cut_off() from None
        raise Malformed(
            "damaged_file",
            "That file was saved in an old encoding, which may have spoiled its names. "
            "Save it as UTF-8, or export the party again.",
        ) from None


def _check_label(text: str) -> None:
    if not text.strip():
        raise Malformed("cut_off_file", "That file is empty. Export the party again.")
    try:
        label = msgspec.json.decode(text, type=_Label)
    except (msgspec.ValidationError, RecursionError):
        raise _foreign() from None
    except msgspec.DecodeError as error:
        if not _looks_like_ours(text):
            raise _foreign() from None
        raise (_cut_off() if "truncated" in str(error) else _damaged(error)) from None
    if label.format != FORMAT:
        raise _foreign()
    if type(label.format_version) is not int or label.format_version < 1:
        raise _damaged("its format version is not a whole number, such as 1")
    if label.format_version > FORMAT_VERSION:
        raise Malformed(
            "newer_file",
            "A newer version of President Companion made that file. Update this server to open it.",
        )


def _looks_like_ours(text: str) -> bool:
    """With its keys reordered, a file may be cut off before it says what it is."""
    return any(f'"{word}' in text for word in (FORMAT, "entries", "entry_count"))


def _foreign() -> Refusal:
    return Malformed(
        "foreign_file",
        "That is not a party exported by President Companion. Choose the file that ends in .json.",
    )


def _cut_off() -> Refusal:
    return Malformed(
        "cut_off_file", "That file is cut off before its end. Copy or export it again."
    )


def _damaged(why: object) -> Refusal:
    return Malformed(
        "damaged_file", "That file is damaged: {why}. Export the party again.", why=str(why)[:200]
    )
