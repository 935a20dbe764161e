"""The largest set of rules can be started, changed, passed on by link, exported and imported."""

import base64
import json
import zlib
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest

from companion.common.json_input import nesting_of
from companion.common.languages import ENGLISH
from companion.common.messages import as_json, as_json_slowly
from companion.party.state.powers import Powers
from companion.rules.rule_sets import RuleSet, as_token, chosen_settings, from_token
from companion.views.decree_deck import deck_for
from tests.support.longest_rules import SCRIPTS, longest_rules
from tests.support.table import Table, refused


def post(host, path, body):
    """Send JSON as a browser does, in UTF-8 with no escapes."""
    return host.http.post(host.url + path, data=json.dumps(body, ensure_ascii=False).encode())


def link_of(host):
    return host.http.get(f"{host.url}/ui/parties/{host.code}/rules-link").json()


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_largest_set_goes_everywhere(host, script):
    first, second = longest_rules(script), longest_rules(script, seed=1)
    host.code = post(host, "/api/parties", {"settings": first}).json()["code"]
    assert first.items() <= host.view()["settings"].items()
    change = {"id": "change", "type": "set_rules", "settings": second}
    assert post(host, f"/api/parties/{host.code}/commands", change).ok
    assert post(host, "/api/referee", {"settings": second, "pile": [], "play": ["3C"]}).ok

    link = link_of(host)
    address = urlsplit(link["url"])
    assert (address.path, address.query, link["fits_qr"]) == ("/", "", False)
    opened = post(host, "/ui/rules/from-link", {"token": address.fragment.removeprefix("rules=")})
    assert second.items() <= opened.json()["settings"].items()

    file = host.http.get(f"{host.url}/api/parties/{host.code}/export.json").content
    host.code = host.http.post(f"{host.url}/api/parties/import", data=file).json()["code"]
    assert second.items() <= host.view()["settings"].items()


@pytest.mark.parametrize("script", SCRIPTS)
def test_all_of_the_largest_set_can_be_rewritten_in_the_editor(host, script):
    draft = {"game": longest_rules(script), "changes": longest_rules(script, seed=1)}
    reply = post(host, "/ui/rules/preview", draft)
    assert {each["key"] for each in reply.json()["differences"]} == {*draft["changes"]}
    assert len(reply.content) < 600_000
    draft["changes"]["own_rules"] = ["x" * 500_000]
    assert post(host, "/ui/rules/preview", draft).status_code == 413


def test_the_decree_deck_pauses_for_each_switch_and_each_text():
    table = Table(decrees="any_time", **longest_rules("Latin"))
    table.seat("Ana", "Ben", "Cy")
    table.play_hand("Ana", "Ben")
    pause = Mock()
    deck = deck_for(Powers(table.game, table.now), pause)
    assert pause.call_count >= sum(bool(card.switch) for card in deck) > 20
    pause.reset_mock()
    assert as_json_slowly(deck, ENGLISH, pause) == as_json(deck, ENGLISH)
    assert pause.call_count >= len(deck)


def test_a_socket_takes_it_too_even_in_escapes(host):
    host.start_party()
    rules = longest_rules("rare Chinese")
    with host.socket() as socket:
        assert socket.command({"id": "change", "type": "set_rules", "settings": rules})["ok"]
    assert host.view()["settings"]["own_decrees"] == rules["own_decrees"]


def test_a_few_own_rules_still_fit_the_query_and_a_qr_code(host):
    rules = [f"Whoever plays a {rank} must say so before anyone else does." for rank in range(20)]
    host.start_party(settings={"own_rules": rules})
    link = link_of(host)
    assert link["fits_qr"]
    assert rules[-1] in host.http.get(f"{host.url}/?{urlsplit(link['url']).query}").text


def test_a_saved_link_that_is_not_compressed_still_opens():
    stored = {"name": "Ours", "preset": "basic", "settings": {"diablo": True}}
    token = base64.urlsafe_b64encode(json.dumps(stored).encode()).decode().rstrip("=")
    assert from_token(token) == RuleSet("Ours", "basic", chosen_settings(None, {"diablo": True}))


def test_a_link_that_is_cut_short_or_unpacks_without_end_is_damaged():
    whole = as_token(RuleSet(None, "classic", chosen_settings(None, longest_rules("Latin"))))
    endless = zlib.compress(b'{"name":null,"preset":"classic","settings":{}' + b" " * 10**7 + b"}")
    for token in (whole[:4096], base64.urlsafe_b64encode(endless).decode()):
        with refused("bad_request", "damaged"):
            from_token(token)


def test_rules_cannot_grow_past_what_a_request_holds_a_list_at_a_time():
    line = "\U0001f468\u200d\U0001f469\u200d\U0001f467" * 200
    table = Table(own_decrees=[line] * 50)
    with refused("bad_setting", "too long"):
        table.send("set_rules", settings={"forfeits": [line[:500]] * 30})


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (b'"No humming"', b'"No\\u202e humming"'),
        (b'"No humming"', b'"%b"' % (b"x" * 201)),
        (b'"cards":["4"]', b'"cards":["X"]'),
        (b'"does":["clears"]', b'"does":["clears","transparent"]'),
        (b'"deck":"standard"', b'"deck":"piquet"'),
        (b'"set_hands":0', b'"set_hands":-1'),
    ],
)
def test_an_import_holds_the_rules_to_what_play_would(good, bad):
    table = Table(own_rules=["No humming"], card_powers=[{"cards": ["4"], "does": ["clears"]}])
    with refused("inconsistent_file"):
        table.imported(table.export().replace(good, bad))


@pytest.mark.parametrize(
    ("text", "depth"),
    [(b"", 0), (b'[{"a":[]},[]]', 3), (rb'["\"[[",{}]', 2), (rb'["\\",[[]]]', 3), (b'["[[', 1)],
)
def test_nesting_is_measured_outside_strings(text, depth):
    assert nesting_of(text) == depth
