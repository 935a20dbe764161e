"""Static files, served under a hash of the build, so that a phone never mixes two.

There is no build step. At the start each file is read once, loses its comments and indentation,
and is compressed.
"""

import gzip
import hashlib
import posixpath
import re
from pathlib import Path

from msgspec import Struct

_PACKAGE = Path(__file__).resolve().parent.parent
# Our own table, because Windows may say that scripts are plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_WHOLE_LINE_COMMENT = re.compile(r"^ *(//.*|/\*(?:(?!\*/)[\s\S])*\*/ *)\n", re.MULTILINE)
_INLINE_TYPE = re.compile(r"/\*\* @type .*? \*/ ")
_INDENTATION = re.compile(r"^\s+", re.MULTILINE)
_CSS_IMPORT = re.compile(r'@import "([\w./-]+)";')
_JS_IMPORT = re.compile(r'^import [^;(]*?"(\.[^"]+)";', re.MULTILINE)


class Asset(Struct, frozen=True):
    mimetype: str
    body: bytes
    gzipped: bytes | None


def folder(name: str) -> Path:
    """A checkout has these beside the package; a wheel has them inside it."""
    in_checkout = (_PACKAGE.parent / "pyproject.toml").exists() and (
        _PACKAGE.parent / name
    ).is_dir()
    return (_PACKAGE.parent if in_checkout else _PACKAGE) / name


class Build:
    def __init__(self) -> None:
        static = folder("static")
        self.assets = {
            path.relative_to(static).as_posix(): _prepared(path)
            for path in sorted(static.rglob("*"))
            if path.suffix in _TYPES
        }
        # The server's code counts too, since a page must match the views that it is sent.
        sources = (*folder("templates").glob("*"), *_PACKAGE.rglob("*.py"))
        everything = [
            *(each.body for each in self.assets.values()),
            *map(Path.read_bytes, sorted(sources)),
        ]
        self.id = hashlib.sha256(b"".join(everything)).hexdigest()[:10]

    def modules_for(self, entry: str) -> list[str]:
        """All that a script imports at once, so that a page can ask for them together."""
        found = [entry]
        for path in found:
            for relative in _JS_IMPORT.findall(self.assets[path].body.decode()):
                module = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
                found += [module] * (module not in found)
        return found

    def needed_offline(self) -> list[str]:
        return [
            path for path in self.assets if re.match(r"js/|vendor/|css/pages/|icons/.*svg", path)
        ]


def _prepared(path: Path) -> Asset:
    if path.suffix == ".png":
        return Asset(_TYPES[path.suffix], path.read_bytes(), None)
    body = _text_of(path).encode()
    return Asset(_TYPES[path.suffix], body, gzip.compress(body, mtime=0))


def _text_of(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.parent.name == "vendor":
        return text
    text = _INDENTATION.sub("", _INLINE_TYPE.sub("", _WHOLE_LINE_COMMENT.sub("", text)))
    return _CSS_IMPORT.sub(lambda found: _text_of(path.parent / found[1]), text)
