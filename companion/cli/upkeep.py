"""Subcommands that look after the parties. Each is safe while a server is running."""

import secrets
from datetime import UTC, datetime

import click
import peewee

from companion.cli.options import (
    USUAL_DATABASE,
    database_option,
    open_event_store,
    public_url_option,
    shown,
)
from companion.common.refusals import Refusal
from companion.services.parties import PartyService
from companion.store.databases import sqlite_path
from companion.store.event_store import EventStore
from companion.store.upkeep import Activity, activity, copy_all
from companion.web.middleware.cookies import digest


def open_existing(database: str | None) -> EventStore:
    """Open the named database, or else the usual one, without creating it."""
    location = database or USUAL_DATABASE
    if (path := sqlite_path(location)) and not path.exists():
        raise click.ClickException(f"There is no database at {path}.")
    return open_event_store(location)


def party_line(code: str, last: Activity) -> str:
    """Return a party's code, the time of its last entry and its number of entries."""
    return f"{code}\t{datetime.fromtimestamp(last.at / 1000, UTC):%Y-%m-%dT%H:%MZ}\t{last.version}"


@click.command()
@database_option
def parties(database: str | None) -> None:
    """List the parties, latest first: code, last entry and number of entries."""
    found = sorted(activity(open_existing(database).storage.database), key=lambda each: -each[1].at)
    for code, last in found:
        click.echo(party_line(code, last))


@click.command()
@click.argument("code")
@database_option
@public_url_option
def host_link(code: str, database: str | None, public_url: str | None) -> None:
    """Print a new link that makes whoever opens it an owner of this party."""
    event_store, secret = open_existing(database), secrets.token_hex(12)
    try:
        code = PartyService(event_store).read(code).code
        event_store.add_host_key(code, digest(secret))
    except Refusal as refusal:
        raise click.ClickException(str(refusal.message)) from None
    click.echo(f"{public_url or 'http://localhost:8000'}/p/{code}/host/{secret}")


@click.command()
@click.argument("target")
@database_option
def backup(target: str, database: str | None) -> None:
    """Copy every party into TARGET: a new SQLite file, or an empty PostgreSQL database."""
    source, copy = (
        open_existing(database).storage.database,
        open_event_store(target).storage.database,
    )
    if any(activity(copy)):
        raise click.ClickException(f"There are parties in {shown(target)} already.")
    try:
        click.echo(f"Parties copied: {copy_all(source, copy)}")
    except peewee.PeeweeException as error:
        raise click.ClickException(f"Nothing was copied: {error}.") from None
