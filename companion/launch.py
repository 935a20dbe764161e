"""`python3 -m companion.launch`: set up a checkout, then serve. It needs only Python itself."""

import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


def environment_with(*requirements: Path) -> Path:
    """Give the Python of the checkout's own environment, with these requirements installed.

    Nothing is downloaded unless they have changed, so a later start works with no internet.
    """
    home = CHECKOUT / ".venv"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if (
        not python.with_name("pip.exe" if os.name == "nt" else "pip").exists()
        or not python.exists()
    ):
        venv.create(home, with_pip=True, clear=True, symlinks=os.name != "nt")
    for wanted in requirements:
        installed = home / "-".join(("installed", *wanted.relative_to(CHECKOUT).parts))
        if installed.exists() and installed.read_bytes() == wanted.read_bytes():
            continue
        print(
            f"Installing {wanted.relative_to(CHECKOUT)}. This needs the internet, once.", flush=True
        )
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*map(str, pip), "-r", str(wanted)]):
            sys.exit("The install failed. Check the internet connection, and run this again.")
        installed.write_bytes(wanted.read_bytes())
    return python


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("President Companion needs Python 3.11 or later.")
    python = str(environment_with(CHECKOUT / "requirements.txt"))
    command = [python, "-m", "companion", *sys.argv[1:]]
    if os.name == "nt":  # There, exec returns to the shell while the server is still running.
        sys.exit(subprocess.call(command))
    os.execv(python, command)


if __name__ == "__main__":
    main()
