"""Nonsense and floods, sent to the app in this process."""

import json
import re
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from limits import parse
from werkzeug.test import Client

from companion.party.commands import AnyCommand
from companion.rules.presets import PRESETS
from companion.rules.settings import RULES
from companion.server import rate_limits
from companion.server.app import network_app
from companion.server.rate_limits import COMMANDS_PER_DEVICE, WRONG_CODES_PER_ADDRESS
from companion.services.parties import PartyService
from companion.store.event_store import EventStore
from companion.web.middleware.cookies import digest

PLAUSIBLE = st.sampled_from(
    [
        "p1",
        "p2",
        "p3",
        "d9",
        "c1",
        "3C",
        "10h",
        "JK",
        "7",
        "",
        "\ud800",
        "{x}",
        "pass",
        "soft",
        "henchman",
        *PRESETS,
    ]
)
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-1, 9)
    | st.integers()
    | st.floats()
    | st.text()
    | PLAUSIBLE
)
ANYTHING = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from([*RULES, "pile", "play"]), inner, max_size=3)
    ),
    max_leaves=8,
)
FIELD = st.one_of(PLAUSIBLE, st.integers(0, 9), st.lists(PLAUSIBLE, max_size=4), ANYTHING)


@st.composite
def commands(draw):
    kind = draw(st.sampled_from(get_args(AnyCommand)))
    own = [each for each in kind.__struct_encode_fields__ if each not in ("id", "hand", "as")]
    fields = draw(st.fixed_dictionaries({}, optional=dict.fromkeys(own, FIELD)))
    return {"type": kind.__struct_config__.tag, "id": draw(st.uuids()).hex, "hand": 2, **fields}


def make_app(folder, **options):
    return network_app(
        PartyService(EventStore(folder / "parties.db")), find_addresses=list, **options
    )


def start(client):
    """Give the path of a party in its second hand, with this client as host and President."""
    path = "/api/parties/" + client.post("/api/parties", json={"preset": "dictator"}).json["code"]
    for command in (
        {"type": "join", "name": "Ana"},
        *({"type": "add_player", "name": name} for name in ("Ben", "Cy")),
        {"type": "record_hand", "hand": 1, "order": ["p1", "p2", "p3"]},
    ):
        assert client.post(
            f"{path}/commands", json={"id": command.get("name", "hand"), **command}
        ).json["ok"]
    return path


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return Client(make_app(tmp_path_factory.mktemp("fuzz"), rate_limits=False))


@settings(max_examples=120)
@given(st.lists(commands(), min_size=8, max_size=8))
def test_no_command_brings_a_500_and_a_watchers_changes_nothing(client, sent):
    path, watcher = start(client), Client(client.application)
    for command in sent:
        if command["type"] not in ("join", "claim"):
            before = client.get(path).json
            assert watcher.post(f"{path}/commands", data=json.dumps(command)).status_code < 500
            assert client.get(path).json == before
        assert client.post(f"{path}/commands", data=json.dumps(command)).status_code < 500
    assert client.get(f"/p/{path[-6:]}/rules").status_code == 200


@settings(max_examples=400)
@given(
    st.sampled_from(["/api/parties", "/api/referee"]),
    st.binary()
    | st.fixed_dictionaries(
        {}, optional={"preset": FIELD, "settings": ANYTHING, "name": FIELD}
    ).map(json.dumps)
    | st.fixed_dictionaries({"pile": st.lists(FIELD, max_size=3), "play": FIELD}).map(json.dumps),
)
def test_no_body_brings_a_500(client, path, body):
    assert client.post(path, data=body).status_code < 500


@settings(max_examples=200)
@given(st.text())
def test_no_code_or_link_brings_a_500(client, text):
    code = quote(text, safe="")
    for path in (
        f"/p/{code}",
        f"/api/parties/{code}",
        f"/?rules={code}",
        f"/manifest.webmanifest?party={code}",
    ):
        assert client.get(path).status_code < 500


def test_pages_have_a_strict_policy_and_nothing_inline(client):
    code = start(client)[-6:]
    for path in ("/", f"/p/{code}", f"/p/{code}/table", f"/p/{code}/rules", "/nowhere"):
        page = client.get(path)
        assert "default-src 'self';" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert not re.search(r"<style|<script(?![^>]* src=)| style=| on\w+=", page.text)


def test_a_flood_meets_a_limit_that_spares_everyone_else_at_that_address(tmp_path):
    app = make_app(tmp_path)
    host, pest = Client(app), Client(app)
    path = start(host)
    flood = [
        pest.post(f"{path}/commands", data="{}").status_code
        for _ in range(COMMANDS_PER_DEVICE.amount + 1)
    ]
    assert flood[-2:] == [400, 429]
    for guess in range(WRONG_CODES_PER_ADDRESS.amount + 1):
        pest.get(f"/api/parties/{guess}")
    assert pest.get(path).status_code == 429
    assert host.post(f"{path}/commands", json={"id": "a", "type": "start_hand", "hand": 2}).json[
        "ok"
    ]


@pytest.mark.parametrize(
    ("proxies", "origin"), [(0, "http://inner.test"), (1, "https://outer.test")]
)
def test_forwarded_headers_count_only_when_configured(tmp_path, proxies, origin):
    forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "outer.test"}
    made = Client(make_app(tmp_path, proxies=proxies)).post(
        "/api/parties", base_url="http://inner.test", headers=forwarded
    )
    assert made.json["join_url"].startswith(f"{origin}/p/")
    assert ("Secure" in made.headers["Set-Cookie"]) == bool(proxies)


@pytest.mark.parametrize("route", ["/api/referee", "/ui/parties/{}/referee"])
def test_questions_to_the_referee_meet_limits_of_their_own(tmp_path, monkeypatch, route):
    monkeypatch.setattr(rate_limits, "QUESTIONS_PER_DEVICE", parse("3 per hour"))
    monkeypatch.setattr(rate_limits, "QUESTIONS_PER_ADDRESS", parse("5 per hour"))
    host = Client(make_app(tmp_path))
    path = start(host)

    def ask(client, times):
        url, question = route.format(path[-6:]), {"pile": [], "play": ["3C"]}
        return [client.post(url, json=question).status_code for _ in range(times)]

    assert ask(host, 4) == [200, 200, 200, 429]
    assert ask(Client(host.application), 3) == [200, 200, 429]
    command = {"id": "a", "type": "add_player", "name": "Di"}
    assert host.post(f"{path}/commands", json=command).json["ok"]


def test_previews_and_the_decree_deck_count_as_questions(tmp_path, monkeypatch):
    monkeypatch.setattr(rate_limits, "QUESTIONS_PER_DEVICE", parse("2 per hour"))
    host = Client(make_app(tmp_path))
    deck, draft = f"/ui/parties/{start(host)[-6:]}/deck", {"game": {}, "changes": {}}
    for status in (200, 429):
        assert host.post("/ui/rules/preview", json=draft).status_code == status
        assert host.get(deck).status_code == status


def test_behind_a_proxy_that_hides_the_host_the_refusal_names_the_cure(tmp_path):
    asked = {"base_url": "http://inner.test", "headers": {"Origin": "https://outer.test"}}
    error = Client(make_app(tmp_path)).post("/api/parties", **asked).json["error"]
    assert error["code"] == "other_origin"
    assert "--public-url" in error["message"]
    cured = Client(make_app(tmp_path, public_url="https://outer.test"))
    assert cured.post("/api/parties", **asked).status_code == 201


def test_no_view_page_or_log_line_holds_a_devices_secret(server, host):
    host.send("join", name="Ana")
    secret = host.http.cookies["device"]
    shown = host.http.get(f"{host.url}/p/{host.code}").text + str(host.state()) + server.printed()
    assert secret not in shown
    assert digest(secret) not in shown
