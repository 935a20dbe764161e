"""`/CODE` leads to a party, and the addresses around it keep the reader's language."""

import pytest
from limits import parse
from werkzeug.test import Client

from companion.server import rate_limits
from companion.server.app import network_app
from companion.services.parties import PartyService
from companion.store.event_store import EventStore

GUESSES = ("BBBBBB", "BBBBBC", "BBBBBD")


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES_PER_ADDRESS", parse(f"{len(GUESSES)} per hour"))
    parties = PartyService(EventStore(str(tmp_path / "parties.db")))
    return network_app(parties, public_url="http://localhost/cards")


@pytest.fixture
def made(app):
    return Client(app).post("/api/parties").json


@pytest.fixture
def guest(app):
    return Client(app)


def test_it_leads_to_the_phones_page_however_it_is_typed(made, guest):
    code = made["code"]
    wide = "".join(chr(ord(each) + 0xFEE0) for each in code.lower())
    for typed in (code.lower(), f"{code[:3]} {code[3:]}", f"{code[:3]}-{code[3:]}/", wide):
        reply = guest.get(f"/cards/{typed}")
        assert (reply.status_code, reply.location) == (302, f"/cards/p/{code}"), typed
    assert made["join_url"] == f"http://localhost/cards/p/{code}"


def test_wrong_codes_count_towards_the_limit_on_guessing(made, guest):
    for guess in GUESSES:
        reply = guest.get(f"/{guess}")
        assert reply.status_code == 404
        assert "There is no party with the code" in reply.text
    for path in (f"/{made['code']}", f"/p/{made['code']}", "/BBBBBF"):
        assert guest.get(path).status_code == 429


def test_what_cannot_be_a_code_is_not_a_guess(made, guest):
    for path in ("/favicon.ico", "/robots.txt", "/apple-touch-icon.png", "/static", "/api", "/p"):
        reply = guest.get(path)
        assert reply.status_code == 404
        assert "There is nothing at this address." in reply.text
    assert guest.get(f"/{made['code']}").status_code == 302


@pytest.mark.parametrize(
    "path", ["/tv", "/tv/", "/practice", "/healthz", "/manifest.webmanifest", "/service-worker.js"]
)
def test_it_hides_no_other_route(guest, path):
    assert guest.get(path).status_code == 200


def test_redirects_and_the_error_page_keep_the_language(made, guest):
    for url, fragment in ((f"/{made['code']}", ""), (made["host_url"], "#host")):
        assert guest.get(f"{url}?lang=fr").location == f"/cards/p/{made['code']}?lang=fr{fragment}"
    assert 'href="/cards/?lang=fr"' in guest.get("/BBBBBB?lang=fr").text
    assert 'href="/cards/"' in guest.get("/BBBBBB").text
