"""Where the programs that tests need are. Only the standard library, for `tests/run` asks too."""

import shutil
from pathlib import Path


def chromium_on_path():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def postgres_folder():
    """Debian keeps the server off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).parent
