"""Redirects to HTTPS and HSTS, by what the server knows and what a proxy says."""

import pytest
from werkzeug.test import Client

from companion.server.app import network_app
from companion.services.parties import PartyService
from companion.store.event_store import EventStore

HSTS = "Strict-Transport-Security"
PLAIN, SECURE = {"X-Forwarded-Proto": "http"}, {"X-Forwarded-Proto": "https"}
PUBLIC_URL = "https://cards.test"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Make an app, and give a function that sends it a request over plain HTTP, as a proxy does."""

    def make(variable=None, **options):
        if variable:
            monkeypatch.setenv(variable, "web.1")
        client = Client(network_app(PartyService(EventStore(str(tmp_path / "p.db"))), **options))

        def visit(path="/", headers=None, host="cards.test", method="GET"):
            return client.open(path, base_url=f"http://{host}", headers=headers, method=method)

        return visit

    return make


@pytest.mark.parametrize("proxies", [0, 1])
@pytest.mark.parametrize(
    "known_by", [{"variable": "DYNO"}, {"variable": "FLY_APP_NAME"}, {"public_url": PUBLIC_URL}]
)
def test_a_plain_visit_is_redirected_and_a_secure_one_gets_hsts(site, known_by, proxies):
    visit = site(proxies=proxies, **known_by)
    for path in ("/", "/p/BCDFGH/host/a%20%C3%A9%3F?lang=fr&rules=a%2Bb", "/socket.io/?EIO=4"):
        reply = visit(path, PLAIN)
        assert (reply.status_code, reply.location) == (308, f"https://cards.test{path}")
        assert not {HSTS, "Set-Cookie"} & {*reply.headers.keys()}
        assert reply.cache_control.no_store
    assert visit("/api/parties", PLAIN, method="POST").status_code == 308
    for path, status in (("/", 200), ("/nothing/here", 404), ("/socket.io/", 400)):
        reply = visit(path, SECURE)
        assert (reply.status_code, reply.headers[HSTS]) == (status, "max-age=31536000")


@pytest.mark.parametrize("path", ["/cards/tv?a=1", "/tv?a=1"])
@pytest.mark.parametrize("host", ["cards.test", "127.0.0.1:8000"])
def test_the_redirect_leads_to_the_public_urls_port_and_sub_path(site, path, host):
    visit = site(public_url="https://cards.test:8443/cards")
    assert visit(path, PLAIN, host).location == "https://cards.test:8443/cards/tv?a=1"


def test_on_heroku_a_phone_stays_on_the_name_that_has_its_cookie(site):
    visit = site("DYNO", public_url=PUBLIC_URL)
    assert visit("/", PLAIN, "app.heroku.test").location == "https://app.heroku.test/"


@pytest.mark.parametrize("proxies", [0, 1])
@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"X-Forwarded-Proto": "https, http"},
        PLAIN | {"Sec-Fetch-Site": "none"},
        PLAIN | {"Origin": PUBLIC_URL},
    ],
    ids=str,
)
def test_a_browser_that_may_be_on_https_is_never_redirected(site, headers, proxies):
    assert site(public_url=PUBLIC_URL, proxies=proxies)("/", headers).status_code == 200


def test_behind_a_silent_proxy_only_the_public_name_gets_hsts(site):
    visit = site(public_url=PUBLIC_URL)
    assert HSTS in visit().headers
    for host in ("localhost:8000", "192.168.1.20:8000", "laptop.local:8000"):
        reply = visit(host=host)
        assert (reply.status_code, HSTS in reply.headers) == (200, False)


@pytest.mark.parametrize("path", ["/healthz", "/cards/healthz"])
def test_a_health_check_is_answered_over_plain_http(site, path):
    assert site(public_url=f"{PUBLIC_URL}/cards")(path, PLAIN).status_code == 200


@pytest.mark.parametrize(
    "options", [{}, {"proxies": 1}, {"variable": "DYNO", "public_url": "http://cards.test"}]
)
def test_a_site_that_is_not_known_to_have_https_stays_plain(site, options):
    reply = site(**options)("/", PLAIN)
    assert (reply.status_code, HSTS in reply.headers) == (200, False)


def test_a_trusted_proxy_brings_hsts_to_any_name_but_localhost(site):
    visit = site(proxies=1)
    assert HSTS in visit("/", SECURE).headers
    assert HSTS not in visit("/", SECURE, "localhost:8443").headers
    assert HSTS not in site()("/", SECURE).headers
