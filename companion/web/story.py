"""What our own pages fetch to tell of a night, and of a crew's nights. None of it is public."""

import msgspec
from flask import Blueprint, Response, request

from companion.rules.reading import read_json
from companion.views.history import history_of
from companion.views.journal import earlier_journal, journal_of
from companion.views.story.recap import recap_of
from companion.views.story.records import records_of, summary_of
from companion.web.devices import this_device
from companion.web.house import crew_of, house, open_party
from companion.web.replies import json_reply

story = Blueprint("story", __name__, url_prefix="/ui/parties/<code>")


class Merge(msgspec.Struct, forbid_unknown_fields=True):
    person: str
    into: str | None
    """None separates them again."""


_MERGE = msgspec.json.Decoder(Merge)


@story.get("/history")
def read_history(code: str) -> Response:
    return json_reply(history_of(open_party(code).party.game))


@story.get("/journal")
def read_journal(code: str) -> Response:
    snapshot, before = open_party(code), request.args.get("before", type=int)
    clerk = house().clerk
    if before is None:
        return json_reply(journal_of(snapshot.party, this_device(), clerk.pause))
    log = clerk.log_of(snapshot.code)[: snapshot.party.version]
    return json_reply(earlier_journal(snapshot.party, this_device(), log, before, clerk.pause))


@story.get("/records")
def read_records(code: str) -> Response:
    records = records_of(scored for _, scored in open_party(code).party.game.matches)
    return json_reply({player: summary_of(record) for player, record in records.items()})


@story.get("/recap")
def read_recap(code: str) -> Response:
    return json_reply(recap_of(open_party(code).party))


@story.get("/league")
def read_league(code: str) -> Response:
    return json_reply(crew_of(code).league())


@story.post("/merges")
def merge(code: str) -> Response:
    crew, wanted = crew_of(code), read_json(_MERGE, request.get_data(), "bad_request")
    house().limiter.count_command(this_device())
    if wanted.into is None:
        crew.separate(this_device(), wanted.person)
    else:
        crew.merge(this_device(), wanted.person, wanted.into)
    return json_reply({"ok": True})
