"""The routes for reports on a night, and on a crew's nights. They are not public."""

import msgspec
from flask import Blueprint, Response, request

from companion.common.json_input import read_json
from companion.party.state.game import Game
from companion.services.crews import merges_for_reports
from companion.services.parties import Snapshot
from companion.views.reports.history import history_of, matches_of
from companion.views.reports.merges import as_merged
from companion.views.reports.recap import recap_of
from companion.views.reports.records import records_of, summary_of
from companion.views.reports.timeline import earlier_timeline, timeline_of
from companion.web.middleware.concurrency import turn_to_report
from companion.web.middleware.cookies import this_device
from companion.web.middleware.replies import json_reply
from companion.web.services import crew_of, open_party, services

reports = Blueprint("reports", __name__, url_prefix="/ui/parties/<code>")


class Merge(msgspec.Struct, forbid_unknown_fields=True):
    person: str
    into: str | None
    """The person to merge into, or None to undo a merge."""


_MERGE = msgspec.json.Decoder(Merge)


@reports.get("/history")
def read_history(code: str) -> Response:
    snapshot, before = open_party(code), request.args.get("before", type=int)
    with turn_to_report(snapshot.code, "history"):
        return json_reply(history_of(_as_scored(snapshot), before, services().parties.pause))


@reports.get("/journal")
def read_journal(code: str) -> Response:
    snapshot, before = open_party(code), request.args.get("before", type=int)
    parties = services().parties
    party, device = snapshot.party, this_device()
    if before is None:
        with turn_to_report(snapshot.code, "journal"):
            return json_reply(timeline_of(party, device, parties.pause))
    with turn_to_report(snapshot.code, "earlier journal"):
        log = parties.event_store.stream(snapshot.code, party.version)
        return json_reply(earlier_timeline(party, device, log, before, parties.pause))


@reports.get("/records")
def read_records(code: str) -> Response:
    snapshot, pause = open_party(code), services().parties.pause
    with turn_to_report(snapshot.code, "records"):
        matches = matches_of(_as_scored(snapshot), pause)
        records = records_of((scored for _, scored in matches), pause)
    return json_reply({player: summary_of(record) for player, record in records.items()})


@reports.get("/recap")
def read_recap(code: str) -> Response:
    snapshot, parties = open_party(code), services().parties
    with turn_to_report(snapshot.code, "recap"):
        merged = merges_for_reports(parties, snapshot)
        return json_reply(recap_of(snapshot.party, parties.pause, merged))


@reports.get("/league")
def read_league(code: str) -> Response:
    with turn_to_report(open_party(code).code, "league"):
        return json_reply(crew_of(code).league())


@reports.post("/merges")
def merge(code: str) -> Response:
    crew, wanted = crew_of(code), read_json(_MERGE, request.get_data(), "bad_request")
    services().limiter.count_command(this_device())
    if wanted.into is None:
        crew.separate(this_device(), wanted.person)
    else:
        crew.merge(this_device(), wanted.person, wanted.into)
    return json_reply({"ok": True})


def _as_scored(snapshot: Snapshot) -> Game:
    parties = services().parties
    return as_merged(snapshot.party.game, merges_for_reports(parties, snapshot), parties.pause)
