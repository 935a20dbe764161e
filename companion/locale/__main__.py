"""Brings every translation up to date with the source.

Run `python -m companion.locale` after changing any message, or `python -m companion.locale pt` to
start a file for another language.
"""

import sys

from companion.common.languages import CATALOGUES
from companion.locale.extraction import extract
from companion.locale.translations import start, updated

messages = extract()
for code in sys.argv[1:]:
    start(CATALOGUES / f"{code}.po")
for path in CATALOGUES.glob("*.po"):
    path.write_bytes(updated(path, messages))
