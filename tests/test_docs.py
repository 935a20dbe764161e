"""The manual cannot fall behind the code."""

import re
from typing import get_args

import pytest

from companion.referee.verdict import Allowed, Effect, Refused
from companion.views.live.view import View
from tests.support.reference_pages import PAGES, REFERENCE
from tests.support.server import CHECKOUT
from tests.support.table import Table

QUOTED_IN_API = {*re.findall(r"`(\w+)`", (REFERENCE / "api.md").read_text(encoding="utf-8"))}
MANUAL = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *(CHECKOUT / "docs").rglob("*.md")]


def prose_of(page):
    """Return a page's text without its blocks of code."""
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors_of(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_every_relative_link_and_anchor_resolves():
    links = [
        (link, page)
        for page in MANUAL
        for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose_of(page))
    ]
    assert links
    broken = [
        f"{page.relative_to(CHECKOUT)}: {link}" for link, page in links if not resolves(link, page)
    ]
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_a_generated_page_is_current(path):
    written = path.read_text(encoding="utf-8")
    assert written == PAGES[path](), "Run `python -m tests.support.reference_pages`."


def test_every_key_of_the_view_is_documented():
    assert {*View.__struct_fields__} - QUOTED_IN_API == set()


def test_every_error_code_is_documented():
    source = "".join(path.read_text("utf-8") for path in (CHECKOUT / "companion").rglob("*.py"))
    raised = r'(?:Malformed|NotYours|NotFound|NotNow|TooFast|Unavailable)\(\s*"(\w+)"'
    codes = {*re.findall(raised, source)}
    assert "stale" in codes
    assert codes - QUOTED_IN_API == set()


def test_every_reason_and_effect_of_the_referee_is_documented():
    page = (REFERENCE / "referee.md").read_text(encoding="utf-8")
    codes = {code for kind in (Allowed, Refused, Effect) for code in get_args(kind)}
    assert codes - {*re.findall(r"`(\w+)`", page)} == set()


def test_the_example_of_an_export_imports():
    page = (REFERENCE / "files.md").read_text(encoding="utf-8")
    example = page.split("```json")[1].split("```")[0]
    assert Table().imported(example.encode()).game.name("p1") == "Ana"
