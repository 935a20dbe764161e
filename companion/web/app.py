"""The application factory."""

from collections.abc import Iterable
from functools import partial
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from companion.common.refusals import Refusal
from companion.services.parties import PartyService
from companion.services.recent import RecentParties
from companion.web import assets
from companion.web.addresses import AddressFinder, machine_addresses
from companion.web.middleware import replies, security
from companion.web.middleware.cookies import issue_cookie
from companion.web.middleware.https import keeping_to_https
from companion.web.middleware.language import translate_templates
from companion.web.middleware.rate_limits import Limiter
from companion.web.routes.api import api
from companion.web.routes.files import files
from companion.web.routes.pages import pages
from companion.web.routes.practice import practice
from companion.web.routes.pwa import pwa
from companion.web.routes.recent import recent
from companion.web.routes.reports import reports
from companion.web.routes.ui import ui
from companion.web.services import Services, asset_url
from companion.web.sockets import with_sockets

BLUEPRINTS = (api, files, reports, ui, recent, pages, practice, pwa)


def create_app(
    parties: PartyService,
    *,
    public_url: str | None = None,
    redis_url: str | None = None,
    proxies: int = 0,
    rate_limits: bool = True,
    find_addresses: AddressFinder = machine_addresses,
) -> WSGIApplication:
    limiter = Limiter(enabled=rate_limits, redis_url=redis_url)
    build = assets.Build()
    services = Services(parties, limiter, find_addresses, public_url, build, RecentParties(parties))
    app = Flask(__name__, static_folder=None, template_folder=assets.folder("templates"))
    app.extensions["services"] = services
    app.config["MAX_CONTENT_LENGTH"] = security.MOST_BYTES_READ
    app.add_template_global(asset_url, "asset")
    translate_templates(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.before_request(security.refuse_other_origins)
    app.after_request(partial(_finish, public_url=public_url))
    app.register_error_handler(Refusal, replies.answer_refusal)
    app.register_error_handler(HTTPException, replies.answer_http_error)
    sub_path = urlsplit(public_url or "").path
    served = build.served_before(with_sockets(app, services, redis_url))
    served = security.refusing_bad_hosts(_under(sub_path, keeping_to_https(served, public_url)))
    # Anyone can send forwarded headers, so they count only where a proxy is known to set them.
    return ProxyFix(served, x_for=proxies, x_proto=proxies, x_host=proxies) if proxies else served


def _finish(response: Response, public_url: str | None) -> Response:
    security.add_safety_headers(response)
    return issue_cookie(replies.compress(replies.stamp(response)), public_url)


def _under(sub_path: str, app: WSGIApplication) -> WSGIApplication:
    """Works whether or not a proxy has already taken the sub-path off."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if f"{environ['PATH_INFO']}/".startswith(f"{sub_path}/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(sub_path) or "/"
        environ["SCRIPT_NAME"] = sub_path
        return app(environ, start_response)

    return mounted if sub_path else app
