"""What every door shares, kept on the Flask app."""

from dataclasses import dataclass
from typing import cast

from flask import current_app, request

from companion.clerk import Clerk, Snapshot
from companion.crews import Crew
from companion.rules.refusals import NotFound
from companion.web.addresses import AddressFinder
from companion.web.assets import Build
from companion.web.devices import this_device
from companion.web.limiting import Limiter


@dataclass(frozen=True)
class House:
    clerk: Clerk
    limiter: Limiter
    find_addresses: AddressFinder
    public_url: str | None
    build: Build


def house() -> House:
    return cast(House, current_app.extensions["house"])


def open_party(code: str) -> Snapshot:
    """Every door finds its party here, so that guessing codes is slow at all of them."""
    try:
        snapshot = house().clerk.read(code)
    except NotFound:
        house().limiter.count_wrong_code(code)
        raise
    # A guesser must not learn of a hit, nor lock out friends who share their address.
    if this_device() not in snapshot.party.access.devices:
        house().limiter.check_guessing()
    return snapshot


def crew_of(code: str) -> Crew:
    return Crew(house().clerk, open_party(code))


def asset_url(path: str) -> str:
    return f"{request.script_root}/static/{house().build.id}/{path}"
