"""The public routes that export and import a party."""

from datetime import UTC, datetime

from flask import Blueprint, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from companion.archive.export import export_of
from companion.archive.importing import imported
from companion.archive.reading import LARGEST_FILE, too_large
from companion.archive.spreadsheet import spreadsheet_of
from companion.clerk import Snapshot, now
from companion.crews import start_from_file
from companion.web.api import new_party_reply
from companion.web.devices import host_key, this_device
from companion.web.house import house, open_party

files = Blueprint("files", __name__, url_prefix="/api/parties")


@files.get("/<code>/export.json")
def export_json(code: str) -> Response:
    snapshot = open_party(code)
    export = export_of(house().clerk.log_of(snapshot.code), house().clerk.pause)
    return _download(snapshot, export, "json", "application/json")


@files.get("/<code>/export.csv")
def export_csv(code: str) -> Response:
    snapshot = open_party(code)
    return _download(snapshot, spreadsheet_of(snapshot.party.game), "csv", "text/csv")


@files.post("/import")
def import_party() -> Response:
    request.max_content_length = LARGEST_FILE + 1  # A body of unknown length is cut, not refused.
    try:
        file = request.get_data()
    except RequestEntityTooLarge:
        raise too_large() from None
    house().limiter.count_import(len(file))
    log = imported(file, this_device(), now(), house().clerk.pause)
    return new_party_reply(start_from_file(house().clerk, log, this_device(), host_key))


def _download(snapshot: Snapshot, body: bytes, extension: str, mimetype: str) -> Response:
    """The name leaves out the code, which is the key to the party."""
    day = datetime.fromtimestamp(snapshot.party.began / 1000, UTC)
    response = Response(body, mimetype=mimetype)
    response.headers.set(
        "Content-Disposition", "attachment", filename=f"president-{day:%Y-%m-%d-%H%M}.{extension}"
    )
    return response
