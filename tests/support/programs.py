"""Where the programs that tests need are. Only the standard library, for `tests/run` asks too."""

import shutil
from pathlib import Path


def chromium_on_path():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def quickest_chromium():
    """The headless shell has no browser window to draw, and runs the tests in half the time."""
    return shutil.which("chromium-headless-shell") or chromium_on_path()


def postgres_folder():
    """Debian keeps the server off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).parent


def pgbouncer_path():
    """Debian keeps it off an ordinary user's PATH."""
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def firefox_on_path():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit_browser():
    """WebKitGTK's own small browser, which is the one that its WebDriver can drive."""
    return max(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), default=None)
