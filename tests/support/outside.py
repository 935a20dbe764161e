"""Cases from other projects. They are not ours to copy, so they are read where they lie."""

import os
from pathlib import Path

import pytest

VARIABLE = "COMPANION_CASES"
REASON = f"outside cases: set {VARIABLE} to the folder that holds them"


def outside_cases(name):
    folder = Path(os.environ.get(VARIABLE) or "-")
    if not folder.is_dir():
        pytest.skip(REASON)
    return (folder / name).read_text(encoding="utf-8").splitlines()
