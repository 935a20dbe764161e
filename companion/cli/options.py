"""Options that serving and upkeep share."""

from contextlib import suppress
from urllib.parse import urlsplit

import click
import peewee
import platformdirs

from companion.store.databases import sqlite_path
from companion.store.event_store import EventStore
from companion.store.migrations import NewerSchemaError
from companion.store.storage import Offload

USUAL_DATABASE = str(
    platformdirs.user_data_path("president-companion", appauthor=False) / "parties.db"
)


def _or_the_groups(context: click.Context, name: str, value: str | None) -> str | None:
    """An option may come before a subcommand or after it."""
    typed_here = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
    return value if typed_here or not context.parent else context.parent.params[name]


def _read_database(
    context: click.Context, _option: click.Parameter, location: str | None
) -> str | None:
    return _or_the_groups(context, "database", location) or None


def _read_public_url(
    context: click.Context, _option: click.Parameter, url: str | None
) -> str | None:
    if not (url := _or_the_groups(context, "public_url", url)):
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and not parts.query + parts.fragment
        ):
            return url.rstrip("/")
    raise click.BadParameter("write it like https://cards.example.org or http://192.168.1.20:8000")


database_option = click.option(
    "--database",
    envvar="DATABASE_URL",
    callback=_read_database,
    show_envvar=True,
    help="An SQLite file or a postgres:// URL. Default: a file in your data folder.",
)
public_url_option = click.option(
    "--public-url",
    envvar="PUBLIC_URL",
    callback=_read_public_url,
    show_envvar=True,
    help="The address for the QR code, if guests come through a proxy.",
)


def shown(location: str) -> str:
    """Name the database without showing its URL, which may hold a password."""
    return str(sqlite_path(location) or "the database server")


def open_event_store(location: str, offload: Offload = lambda work: work()) -> EventStore:
    """Open the database until the running command ends."""
    try:
        event_store = EventStore(location, offload)
    except NewerSchemaError:
        raise click.ClickException(
            f"{shown(location)} is from a newer version. Upgrade to open it."
        ) from None
    except (OSError, ValueError, peewee.PeeweeException) as error:
        why = " ".join(str(error).split()).rstrip(".?")
        raise click.ClickException(f"Cannot use {shown(location)}: {why}.") from None
    click.get_current_context().call_on_close(event_store.storage.close)
    return event_store
