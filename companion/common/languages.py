"""The languages that messages can be read in: English, and one for each catalogue in `locale/`."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from itertools import takewhile
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = Path(__file__).resolve().parent.parent / "locale"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """As in `?lang=` and `<html lang>`. It is the name of the catalogue's file."""
    locale: Locale
    """Gives the rules for plurals, lists and ordinals."""
    path: Path | None = None
    only: str = ""
    """If this is set, only the entries that hold these words are read, which is much quicker."""

    @property
    def own_name(self) -> str:
        """What the language calls itself, such as "Français"."""
        return (self.locale.get_language_name() or self.code).capitalize()

    @cached_property
    def translations(self) -> NullTranslations:
        """The catalogue. It is compiled in memory when first used, and not when installing."""
        if self.path is None:
            return NullTranslations()
        compiled = BytesIO()
        write_mo(compiled, read_catalogue(self.path, self.only), use_fuzzy=False)
        return GNUTranslations(BytesIO(compiled.getvalue()))


# The British locale lists "Ana, Ben and Cy", with no comma before "and".
ENGLISH = Language("en", Locale("en", "GB"))


@cache
def languages() -> dict[str, Language]:
    """Return every language by its code, English first."""
    found = (ENGLISH, *map(read_language, sorted(CATALOGUES.glob("*.po"))))
    return {language.code: language for language in found}


def read_language(path: Path) -> Language:
    """Read only the header of a `.po` file, which names its locale."""
    with path.open("rb") as file:
        header = read_po(takewhile(bytes.strip, file))
    return Language(path.stem, Locale.parse(header.locale), path)


def read_catalogue(path: Path, only: str = "") -> Catalog:
    """Read the header of a `.po` file, and each entry that holds the words `only`."""
    header, *entries = re.split(rb"\n(?=\r?\n)", path.read_bytes())
    wanted = (entry for entry in entries if only.encode() in entry)
    return read_po(BytesIO(b"\n".join((header, *wanted))), abort_invalid=True)
