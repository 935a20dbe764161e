"""Keeps browsers on HTTPS where the site is meant to be served over it.

A cookie that was set over HTTPS is not sent over plain HTTP, so a phone would be a stranger there.
"""

import os
import string
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.utils import redirect

HSTS = ("Strict-Transport-Security", f"max-age={365 * 24 * 60 * 60}")

_SET_BY_HTTPS_HOSTS = {"DYNO", "RENDER", "RAILWAY_PROJECT_ID", "FLY_APP_NAME"}
"""Variables that Heroku, Render, Railway and Fly.io set. Each serves every app over HTTPS."""


def keeping_to_https(app: WSGIApplication, public_url: str | None) -> WSGIApplication:
    """Redirect a visit that is known to be over plain HTTP, and send HSTS over HTTPS.

    Forwarded headers are read here even from a proxy that is not trusted, because a client that
    forges them changes only its own reply.
    """
    public = urlsplit(public_url or "")
    is_hosted = not _SET_BY_HTTPS_HOSTS.isdisjoint(os.environ)
    is_meant_for_https = public.scheme == "https" if public_url else is_hosted

    def kept_to_https(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host = environ.get("HTTP_HOST", "").lower()
        scheme = environ["wsgi.url_scheme"]
        if is_meant_for_https:
            said = _forwarded_scheme(environ)
            if said == "http" and host and _may_redirect(environ):
                # A host serves each of the app's names over HTTPS, and each has its own cookie.
                target = host.removesuffix(":80") if is_hosted else public.netloc
                reply = redirect(f"https://{target}{public.path}{_path_and_query(environ)}", 308)
                reply.cache_control.no_store = True
                return reply(environ, start_response)
            if said == "https" or (said is None and host == public.netloc.lower()):
                scheme = "https"
        if scheme == "https" and not _is_localhost(host):
            return app(environ, _adding_hsts(start_response))
        return app(environ, start_response)

    return kept_to_https


def _forwarded_scheme(environ: WSGIEnvironment) -> str | None:
    """Return the scheme that the proxies say the browser used, or None if they do not say."""
    said = {each.strip() for each in environ.get("HTTP_X_FORWARDED_PROTO", "").lower().split(",")}
    if said & {"https", "wss"}:  # A proxy behind the first one may add its own plain hop.
        return "https"
    return "http" if said & {"http", "ws"} else None


def _may_redirect(environ: WSGIEnvironment) -> bool:
    """Return whether to redirect: not a health check, nor a browser that is already on HTTPS.

    Browsers send `Sec-Fetch-Site` only over HTTPS or to localhost. Redirecting one that is already
    on HTTPS would never end.
    """
    origin = environ.get("HTTP_ORIGIN", "")
    is_secure = "HTTP_SEC_FETCH_SITE" in environ or origin.startswith("https://")
    return not is_secure and environ["PATH_INFO"] != "/healthz"


def _path_and_query(environ: WSGIEnvironment) -> str:
    path = quote(environ["PATH_INFO"].removeprefix("/"), encoding="latin-1")
    query = quote(environ.get("QUERY_STRING", ""), safe=string.punctuation, encoding="latin-1")
    return f"/{path}?{query}" if query else f"/{path}"


def _is_localhost(host: str) -> bool:
    """Return whether a host is localhost, where HSTS would break programs on other ports."""
    return urlsplit(f"//{host}").hostname == "localhost"


def _adding_hsts(start_response: StartResponse) -> StartResponse:
    def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:  # noqa: ANN401
        return start_response(status, [*headers, HSTS], *error)

    return start
