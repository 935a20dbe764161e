"""Static files, served under a hash of them all, so that a phone never mixes two builds."""

import hashlib
from pathlib import Path
from wsgiref.types import WSGIApplication

from whitenoise import WhiteNoise

_PACKAGE = Path(__file__).resolve().parent.parent


def folder(name: str) -> Path:
    """A checkout has these beside the package; a wheel has them inside it."""
    in_checkout = (_PACKAGE.parent / "pyproject.toml").exists() and (
        _PACKAGE.parent / name
    ).is_dir()
    return (_PACKAGE.parent if in_checkout else _PACKAGE) / name


def build_id() -> str:
    """It covers the server's code too, since a page must match the views that it is sent."""
    everything = hashlib.sha256()
    for root, pattern in ((folder("static"), "*"), (folder("templates"), "*"), (_PACKAGE, "*.py")):
        for path in sorted(path for path in root.rglob(pattern) if path.is_file()):
            everything.update(path.relative_to(root).as_posix().encode() + path.read_bytes())
    return everything.hexdigest()[:10]


def needed_offline() -> list[str]:
    static = folder("static")
    found = (
        path
        for pattern in ("js/**/*.js", "vendor/*.js", "css/*", "icons/*.svg")
        for path in static.glob(pattern)
    )
    return sorted(path.relative_to(static).as_posix() for path in found)


def serving_assets(app: WSGIApplication, build: str) -> WSGIApplication:
    """WhiteNoise has its own table of types, so Windows cannot serve scripts as plain text."""
    served: WSGIApplication = WhiteNoise(
        app, folder("static"), prefix=f"static/{build}", immutable_file_test=lambda *_: True
    )
    return served
