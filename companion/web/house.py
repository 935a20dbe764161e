"""What every door shares, kept on the Flask app."""

from dataclasses import dataclass
from typing import cast

from flask import current_app

from companion.clerk import Clerk, Snapshot
from companion.rules.refusals import NotFound
from companion.web.addresses import AddressFinder
from companion.web.limiting import Limiter


@dataclass(frozen=True)
class House:
    clerk: Clerk
    limiter: Limiter
    find_addresses: AddressFinder
    public_url: str | None
    build: str


def house() -> House:
    return cast(House, current_app.extensions["house"])


def open_party(code: str) -> Snapshot:
    """Every door finds its party here, so that guessing codes is slow at all of them."""
    limiter = house().limiter
    limiter.check_guessing()
    try:
        return house().clerk.read(code)
    except NotFound:
        limiter.count_wrong_code()
        raise
