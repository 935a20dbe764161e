"""The Flask app runs with no network server around it."""

import subprocess
import sys

from tests.support.server import CHECKOUT

EVENING = """
import sys, threading
for name in ("gevent", "socketio", "flask_socketio", "engineio", "redis", "ifaddr", "limits"):
    sys.modules[name] = None  # Importing it now fails.

from companion.archive.workbook_writer import workbook_of
from companion.services.parties import PartyService
from companion.store.event_store import EventStore
from companion.web.app import create_app
from companion.web.limiter import Limiter

parties = PartyService(EventStore(sys.argv[1]))
client = create_app(parties, Limiter(), list, workbook_of).test_client()
code = client.post("/api/parties").json["code"]
party = f"/api/parties/{code}"
for name in ("Ana", "Ben", "Cy"):
    client.post(f"{party}/commands", json={"id": name, "type": "add_player", "name": name})
hand = {"id": "1", "type": "record_hand", "hand": 1, "order": ["p2", "p1", "p3"]}
view = client.post(f"{party}/commands", json=hand).json["view"]
print([each["points"] for each in view["players"]])
print(client.get(f"/p/{code}?lang=fr").status_code, client.get(f"{party}/export.xlsx").data[:2])
print(client.post("/api/parties/import", data=client.get(f"{party}/export.json").data).status_code)
print(threading.active_count())
"""


def test_it_keeps_a_party_with_no_gevent_no_sockets_and_no_thread(tmp_path):
    command = [sys.executable, "-c", EVENING, tmp_path / "parties.db"]
    printed = subprocess.check_output(command, cwd=CHECKOUT, text=True)
    assert printed.splitlines() == ["[1, 2, 0]", "200 b'PK'", "201", "1"]
