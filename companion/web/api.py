"""The public JSON API."""

import msgspec
from flask import Blueprint, Response, request

from companion.clerk import Snapshot
from companion.party.commands import read_command
from companion.rules.presets import preset_settings
from companion.rules.reading import read_json
from companion.rules.settings import amend
from companion.views.view import you_of
from companion.web.devices import digest, host_secret, this_device
from companion.web.house import house, open_party
from companion.web.invitations import host_url, invitation_to
from companion.web.replies import json_reply

api = Blueprint("api", __name__)


class NewParty(msgspec.Struct, forbid_unknown_fields=True):
    preset: str | None = None
    settings: dict[str, object] | None = None


_NEW_PARTY = msgspec.json.Decoder(NewParty)


@api.post("/api/parties")
def create_party() -> Response:
    wanted = read_json(_NEW_PARTY, request.get_data() or b"{}", "bad_request")
    preset = "classic" if wanted.preset is None else wanted.preset
    settings = amend(preset_settings(preset), wanted.settings or {})
    house().limiter.count_new_party()
    code = house().clerk.start_party(
        this_device(), preset, settings, lambda code: digest(host_secret(code))
    )
    links = {"join_url": invitation_to(code).url, "host_url": host_url(code, host_secret(code))}
    return json_reply({"code": code, **links}, 201)


@api.get("/api/parties/<code>")
def read_party(code: str) -> Response:
    return json_reply(state_of(open_party(code)))


@api.post("/api/parties/<code>/commands")
def send_command(code: str) -> Response:
    code = open_party(code).code
    house().limiter.count_command(this_device())
    entry, snapshot = house().clerk.submit(code, this_device(), read_command(request.get_data()))
    return json_reply({"ok": True, "entry": entry, **state_of(snapshot)})


@api.get("/healthz")
def health() -> Response:
    house().clerk.logbook.check()
    return json_reply({"ok": True})


def state_of(snapshot: Snapshot) -> dict[str, object]:
    return {"view": snapshot.view, "you": you_of(snapshot.party, this_device())}
