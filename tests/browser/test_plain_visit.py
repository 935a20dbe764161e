"""A phone that joined over HTTPS comes back by an http:// address."""

import ssl

import trustme

from tests.support.client import Client
from tests.support.proxy import Proxy
from tests.support.server import Server


def test_a_plain_visit_leads_back_to_https_and_to_the_same_seat(tmp_path, new_phone):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("party.test").configure_cert(tls)
    with Proxy(tls) as proxy:
        site = f"https://party.test:{proxy.port}"
        with Server(tmp_path, "--public-url", site) as server:
            proxy.target = server.port
            host = Client(server.url)
            host.start_party()
            phone = new_phone(service_workers="block").join(f"{site}/p/{host.code}", "Ana")
            # The header stays on after the redirect, as it would behind a proxy that is mistaken.
            phone.page.set_extra_http_headers({"X-Forwarded-Proto": "http"})
            phone.page.goto(f"http://party.test:{server.port}/p/{host.code}")
            assert phone.page.url == f"{site}/p/{host.code}"
            you = phone.page.evaluate(
                "code => fetch(`/api/parties/${code}`).then(reply => reply.json())", host.code
            )["you"]
            assert you["player"] == host.id("Ana")
