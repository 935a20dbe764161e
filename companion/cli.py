"""The `companion` command: its options, its banner, and serving until stopped."""

import os
import signal
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click
import gevent
import peewee
import platformdirs

from companion.clerk import Clerk
from companion.store.logbook import Logbook
from companion.store.migrations import NewerSchemaError
from companion.wakefulness import stay_awake_while_busy
from companion.web import qr
from companion.web.addresses import Address, AddressFinder, is_local_only, machine_addresses
from companion.web.app import create_app
from companion.web.server import listen

USUAL_PORTS = range(8000, 8100)


def _read_public_url(
    _context: click.Context, _option: click.Parameter, url: str | None
) -> str | None:
    if not url:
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


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--host",
    envvar="COMPANION_HOST",
    default="0.0.0.0",
    show_envvar=True,
    help="The address to listen on. Default: every interface.",
)
@click.option(
    "--port",
    envvar="PORT",
    type=click.IntRange(0, 65535),
    show_envvar=True,
    help="Default: 8000, or the next free port.",
)
@click.option(
    "--database",
    envvar="DATABASE_URL",
    show_envvar=True,
    help="The SQLite file that keeps the parties. Default: one in your data folder.",
)
@click.option(
    "--public-url",
    envvar="PUBLIC_URL",
    callback=_read_public_url,
    show_envvar=True,
    help="The address for the QR code, if guests come through a proxy.",
)
@click.option(
    "--proxies",
    envvar="COMPANION_PROXIES",
    type=click.IntRange(0, 10),
    default=0,
    show_envvar=True,
    help="How many proxies stand in front, whose X-Forwarded headers to trust. Default: none.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the start page.")
@click.option(
    "--no-rate-limits",
    envvar="COMPANION_NO_RATE_LIMITS",
    is_flag=True,
    show_envvar=True,
    help="For benchmarks.",
)
def serve(
    host: str,
    port: int | None,
    database: str | None,
    public_url: str | None,
    proxies: int,
    no_browser: bool,
    no_rate_limits: bool,
) -> None:
    """Keep the ranks, trades and points for a game of President, until stopped."""
    path = _database_path(database)
    find_addresses = _addresses_for(host)
    clerk = Clerk(_open_logbook(path))
    app = create_app(
        clerk,
        proxies=proxies,
        public_url=public_url,
        rate_limits=not no_rate_limits,
        find_addresses=find_addresses,
    )
    try:
        server = listen(app, host, USUAL_PORTS if port is None else [port])
    except OSError as error:
        where = f"{host}:{port or USUAL_PORTS[0]}"
        raise click.ClickException(f"Cannot listen on {where}: {error.strerror}.") from None

    def url_at(address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{server.server_port}"

    own_url = url_at("localhost" if host == "0.0.0.0" else host)
    guests_url = public_url or next((url_at(each.ip) for each in find_addresses()), None)
    _print_banner(own_url, guests_url, path)
    if _on_a_desktop():
        clerk.listeners.append(stay_awake_while_busy())
    if not no_browser and sys.stdout.isatty() and _on_a_desktop():
        gevent.spawn(webbrowser.open, own_url)
    gevent.signal_handler(signal.SIGTERM, server.close)
    gevent.get_hub().NOT_ERROR += (KeyboardInterrupt,)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


def _database_path(database: str | None) -> Path:
    if not database:
        return platformdirs.user_data_path("president-companion", appauthor=False) / "parties.db"
    if "://" in database.removeprefix("sqlite:///"):
        raise click.ClickException("The database must be the path of an SQLite file.")
    return Path(database.removeprefix("sqlite:///")).expanduser()


def _open_logbook(path: Path) -> Logbook:
    try:
        return Logbook.in_file(path)
    except NewerSchemaError:
        raise click.ClickException(f"{path} is from a newer version. Upgrade to open it.") from None
    except (OSError, peewee.DatabaseError) as error:
        raise click.ClickException(f"Cannot use {path} as the database: {error}.") from None


def _addresses_for(host: str) -> AddressFinder:
    return machine_addresses if is_local_only(host) else lambda: [Address(host, "--host")]


def _print_banner(own_url: str, guests_url: str | None, database: Path) -> None:
    click.echo(f"\n  President Companion\n\n  On this computer:  {own_url}")
    if guests_url:
        click.echo(f"  On a phone:        {guests_url}\n")
        with suppress(UnicodeEncodeError):
            click.echo(qr.for_terminal(guests_url))
    else:
        click.echo(
            "  This computer is on no network. Join the Wi-Fi or a hotspot for phones to join."
        )
    click.echo(f"\n  Parties are kept in {database}\n  Press Ctrl+C to stop.\n")


def _on_a_desktop() -> bool:
    has_display = {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    return sys.platform in ("darwin", "win32") or bool(has_display)
