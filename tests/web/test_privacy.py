"""Two parties play the same evening with different drinks, and nobody else can tell them apart."""

import io
import json
import re

import openpyxl
import pytest
from flask import Flask

from companion.web import app
from tests.support.client import Client

RULES = {"drinks": True, "giving": "president", "social": "call", "rank_penalty": "ladder"}
DRINKER = (
    {"type": "set_drink", "drink": "alcohol", "of_age": True, "limit": 4},
    {"type": "decline", "penalty": 2},
    {"type": "decline", "penalty": 0},
)
DRIVER = (
    {"type": "set_drink", "drink": "none", "driving": True},
    {"type": "set_drink", "drink": "soft", "driving": False},
    {"type": "set_drink", "drink": "none", "driving": False},
)
ABOUT_NO_PARTY = ("/host/", "qr.")
"""These change something, or are pictures of the party's address."""


def routes_of_a_party():
    """Every address that can be read and names a party, so that a new one cannot be forgotten."""
    listing = Flask(__name__)
    for blueprint in app.BLUEPRINTS:
        listing.register_blueprint(blueprint)
    rules = [each.rule for each in listing.url_map.iter_rules() if "GET" in each.methods]
    wanted = [each for each in rules if not any(part in each for part in ABOUT_NO_PARTY)]
    return [each for each in wanted if "<code>" in each] + ["/ui/parties/<code>/journal?before=99"]


def without_what_varies(text, code):
    return re.sub(r"\b\d{13}\b", "TIME", text.replace(code, "CODE"))


def read(client, route):
    reply = client.http.get(client.url + route.replace("<code>", client.code))
    assert reply.status_code == 200, route
    if route.endswith(".xlsx"):
        return str([[*sheet.values] for sheet in openpyxl.load_workbook(io.BytesIO(reply.content))])
    if route.endswith("/show"):  # Moments expire. `test_calls.py` compares them on a fixed clock.
        return json.dumps(reply.json() | {"moments": []})
    return reply.text


def evening(server, secrets):
    """Play an evening in which Cy does these things. Give all that each device was told."""
    host = Client(server.url)
    host.start_party(settings=RULES)
    ana, ben, cy, barred, watcher = (host.another() for _ in range(5))
    for phone, name in ((ana, "Ana"), (ben, "Ben"), (cy, "Cy"), (barred, "Pest")):
        phone.send("join", name=name)
    host.send("bar", player=host.id("Pest"))
    readers = {"host": host, "guest": ben, "barred": barred, "watcher": watcher, "Cy": cy}
    sockets = {name: client.socket() for name, client in readers.items()}
    first, second, third = secrets
    cy.send(**first)
    host.record_hand("Ana", "Ben", "Cy", "Pest")
    ana.send("give", player=host.id("Cy"), count=2)
    cy.send(**second)
    ana.send("give", player=host.id("Cy"), count=4)
    ben.send("social")
    cy.send(**third)
    host.send("undo", entry=host.record_hand("Ana", "Ben", "Pest", "Cy")["entry"])
    last = host.send("end_party")["entry"]
    told = {}
    for name, client in readers.items():
        told[name] = {route: read(client, route) for route in routes_of_a_party()}
        with sockets[name] as socket:
            told[name]["socket"] = json.dumps(socket.everything_up_to(last))
        told[name]["decline"] = client.post("decline", penalty=2).text
    return {
        name: {route: without_what_varies(text, host.code) for route, text in texts.items()}
        for name, texts in told.items()
    }


@pytest.fixture(scope="module")
def evenings(server):
    return evening(server, DRINKER), evening(server, DRIVER)


@pytest.mark.parametrize("reader", ["host", "guest", "barred", "watcher"])
def test_no_route_page_socket_event_or_file_depends_on_anothers_drinking(evenings, reader):
    one, other = (each[reader] for each in evenings)
    assert len(one) > 20
    for route in one:
        assert one[route] == other[route], route


def test_the_players_own_phone_is_told_but_not_through_a_file(evenings):
    one, other = (each["Cy"] for each in evenings)
    assert json.loads(one["/api/parties/<code>/penalties"])["players"] == [
        {"player": "p3", "drink": "alcohol", "sips": 3, "marks": 2}
    ]
    assert one["socket"] != other["socket"]
    for file in (each for each in one if "export" in each):
        assert one[file] == other[file]


def test_a_watcher_answers_for_nobody(evenings):
    assert json.loads(evenings[0]["watcher"]["/api/parties/<code>/penalties"]) == {"players": []}
