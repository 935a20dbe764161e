"""Imports take turns, and exports are streamed from the log in pages."""

import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from companion.common.refusals import TooFast
from companion.web.middleware.concurrency import (
    IMPORTS_AT_ONCE,
    IMPORTS_FROM_ONE_ADDRESS,
    turn_to_import,
)
from tests.support.long_party import long_party
from tests.support.server import Server, http_session, wait_for
from tests.support.whole_files import spreadsheet_of


def begin_upload(server, length, start=b""):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST", "/api/parties/import", start, {"Content-Length": str(length)})
    return closing(connection)


def refusal_on(connection):
    reply = connection.getresponse()
    return reply.status, json.load(reply)["error"]["code"]


def test_stalled_uploads_lose_their_turns_and_others_are_refused_unread(tmp_path, four):
    with Server(tmp_path) as server, ExitStack() as uploads:

        def status_of_import():
            url = f"{server.url}/api/parties/import"
            return http_session().post(url, data=four.export()).status_code

        stalled = [
            uploads.enter_context(begin_upload(server, 10**7, b" " * 100_000))
            for _ in range(IMPORTS_FROM_ONE_ADDRESS)
        ]
        wait_for(lambda: status_of_import() == 429)
        assert refusal_on(uploads.enter_context(begin_upload(server, 10**7))) == (429, "too_fast")
        assert refusal_on(uploads.enter_context(begin_upload(server, 10**9))) == (413, "too_large")
        assert {*map(refusal_on, stalled)} == {(400, "cut_off_file")}
        assert status_of_import() == 201


def test_a_few_addresses_import_at_once():
    with ExitStack() as turns:
        for address in range(IMPORTS_AT_ONCE):
            turns.enter_context(turn_to_import(str(address)))
        with pytest.raises(TooFast), turn_to_import("another"):
            pass


@pytest.mark.parametrize("hands", [194, 250])
def test_a_party_of_several_pages_exports_whole_and_keeps_its_cards_sealed(own_server, hands):
    table, http, parties = long_party(hands), http_session(), f"{own_server.url}/api/parties"
    code = http.post(f"{parties}/import", data=iter([table.export()])).json()["code"]
    own_server.kill()
    own_server.start()
    view = http.get(f"{parties}/{code}").json()["view"]
    trade = {"type": "finish_trade", "player": view["trades"][0]["low"], "cards": ["KD"]}
    assert http.post(
        f"{parties}/{code}/commands", json={"id": "1", "hand": view["hand"], **trade}
    ).ok
    export = http.get(f"{parties}/{code}/export.json")
    assert export.headers["Transfer-Encoding"] == "chunked"
    assert export.json()["entries"][:-2] == json.loads(table.export())["entries"]
    assert "KD" not in export.text
    assert http.get(f"{parties}/{code}/export.csv").content == spreadsheet_of(table.game)
