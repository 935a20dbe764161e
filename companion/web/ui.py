"""What our own pages fetch when it is opened. These routes are not public."""

from flask import Blueprint, Response

from companion.clerk import now
from companion.party.powers import Powers
from companion.rules.refusals import NotYours
from companion.views.catalogue import catalogue
from companion.views.decrees import deck_for
from companion.views.history import history_of
from companion.views.journal import journal_of
from companion.views.penalties import ledger_for
from companion.web.devices import digest, host_secret, this_device
from companion.web.house import house, open_party
from companion.web.invitations import host_url, invitation_to
from companion.web.replies import json_reply

ui = Blueprint("ui", __name__, url_prefix="/ui")


@ui.get("/catalogue")
def read_catalogue() -> Response:
    return json_reply(catalogue())


@ui.get("/parties/<code>/history")
def read_history(code: str) -> Response:
    return json_reply(history_of(open_party(code).party.game))


@ui.get("/parties/<code>/journal")
def read_journal(code: str) -> Response:
    return json_reply(journal_of(open_party(code).party, this_device()))


@ui.get("/parties/<code>/deck")
def read_deck(code: str) -> Response:
    game = open_party(code).party.game
    return json_reply(deck_for(game, Powers(game, now()).ruler))


@ui.get("/parties/<code>/ledger")
def read_ledger(code: str) -> Response:
    return json_reply(ledger_for(open_party(code).party, this_device()))


@ui.get("/parties/<code>/invitation")
def read_invitation(code: str) -> Response:
    return json_reply(invitation_to(open_party(code).code))


@ui.post("/parties/<code>/host-link")
def make_host_link(code: str) -> Response:
    snapshot = open_party(code)
    if this_device() not in snapshot.party.access.hosts:
        raise NotYours("hosts_only", "Only a host can see the host link.")
    secret = host_secret(snapshot.code)
    house().clerk.logbook.add_host_key(snapshot.code, digest(secret))
    return json_reply({"url": host_url(snapshot.code, secret)})
