"""Keeping other sites out."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from flask import Response, request

from companion.rules.reading import LARGEST_MESSAGE
from companion.rules.refusals import NotYours
from companion.web.house import house

MOST_BYTES_READ = 4 * LARGEST_MESSAGE
"""More than is accepted, so that a message which is too large can be told so."""


def is_own_origin(origin: str | None, environ: Mapping[str, str], public_url: str | None) -> bool:
    """The scheme is ignored, because an HTTPS proxy may not say that it is one."""
    if origin is None:
        return True  # Not a browser, so no other site can be borrowing the cookie.
    own = {environ.get("HTTP_HOST", ""), urlsplit(public_url or "").netloc} - {""}
    return origin.lower().partition("://")[2] in {host.lower() for host in own}


def refuse_other_origins() -> None:
    changes_something = request.method not in ("GET", "HEAD", "OPTIONS")
    if changes_something and not is_own_origin(request.origin, request.environ, house().public_url):
        raise NotYours("other_origin", "Commands are taken only from this app’s own pages.")


def add_safety_headers(response: Response) -> Response:
    # Older Safari does not count our own WebSocket as 'self'.
    hosts = {request.host, urlsplit(house().public_url or "").netloc} - {""}
    sockets = " ".join(f"ws://{host} wss://{host}" for host in sorted(hosts))
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; img-src 'self' blob:; connect-src 'self' {sockets}; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
