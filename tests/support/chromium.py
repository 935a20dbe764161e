"""Where Chromium is. It uses only the standard library, so that `tests/run` can ask too."""

import shutil


def chromium_on_path():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)
