from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import chromium_on_path
from tests.support.screens import Screen

# A made-up name is not a secure context, just like a laptop on home Wi-Fi. Nothing else resolves.
ARGUMENTS = [
    "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PATIENCE_MS = 15_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        path = chromium_on_path() or playwright.chromium.executable_path
        if not Path(path).exists():
            pytest.skip("browser tests: Chromium is not installed")
        browser = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        yield browser
        browser.close()


@pytest.fixture
def new_screen(chromium):
    """Each screen is a browser of its own. A script error or a CSP breach fails the test."""
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def make(**options):
        contexts.append(chromium.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note)
        return Screen(page)

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def new_phone(new_screen):
    return lambda **options: new_screen(**PHONE | options)


@pytest.fixture
def laptop(new_screen):
    return new_screen(**LAPTOP)


@pytest.fixture
def site(server):
    return f"http://party.test:{server.port}"


@pytest.fixture
def seated(site, host, new_phone):
    """Start a party through the API. The first name gets a phone, which is a host."""

    def seat(first, *others, **party):
        host.start_party(**party)
        phone = new_phone().join(f"{site}/p/{host.code}", first)
        host.add_players(*others)
        return phone

    return seat
