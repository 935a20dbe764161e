import pytest
from werkzeug.test import Client

from companion.server.addresses import best_first, finder_for
from companion.server.app import network_app
from companion.server.rate_limits import WRONG_CODES_PER_ADDRESS
from companion.services.parties import PartyService
from companion.store.event_store import EventStore
from companion.web import addresses
from companion.web.addresses import Address, problem_with
from tests.support.english import english

MACHINES = {
    "Linux with Docker and a VPN": (
        "lo 127.0.0.1, docker0 172.17.0.1, br-4f1c 192.168.32.1, tun0 10.8.0.6, "
        "virbr0 192.168.122.1, *wlp3s0 192.168.1.20, tailscale0 100.101.1.2"
    ),
    "a Mac with a VPN": "lo0 127.0.0.1, utun4 192.168.200.3, bridge100 192.168.64.1, *en0 10.0.0.7",
    "Windows with WSL and VirtualBox": (
        "Hyper-V Virtual Ethernet Adapter 172.28.0.1, VirtualBox Host-Only Ethernet Adapter "
        "192.168.56.1, TAP-Windows Adapter V9 10.9.0.2, *Intel(R) Wi-Fi 6 AX201 192.168.0.14"
    ),
    "wired, with idle Wi-Fi": "wlan0 169.254.8.8, wg0 10.0.0.2, *enp0s31f6 192.168.178.30",
    "both, where phones are on the Wi-Fi": "eth0 10.1.1.5, *wlan0 192.168.1.9",
    "on a phone's hotspot": "docker0 172.17.0.1, *en0 172.20.10.2",
    "nothing but a VPN": "lo 127.0.0.1, *tailscale0 100.101.1.2",
}
WIFI, WIRED = Address("192.168.1.20", "wlan0"), Address("10.0.0.5", "eth0")


@pytest.mark.parametrize("machine", MACHINES)
def test_the_best_address_is_one_that_phones_can_reach(machine):
    listed = [each.rsplit(" ", 1) for each in MACHINES[machine].split(", ")]
    (starred,) = (ip for name, ip in listed if name.startswith("*"))
    for order in (listed, listed[::-1]):
        ranked = best_first(Address(ip, name.lstrip("*")) for name, ip in order)
        assert ranked[0].ip == starred
        assert "127.0.0.1" not in [each.ip for each in ranked]


@pytest.fixture
def browser(tmp_path):
    def make(addresses=(WIFI, WIRED), **options):
        parties = PartyService(EventStore(tmp_path / "parties.db"))
        return Client(network_app(parties, find_addresses=lambda: [*addresses], **options))

    return make


def join_url(client, at):
    made = client.post("/api/parties", base_url=at).json
    return made["join_url"].replace(made["code"], "CODE")


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"])
def test_guests_are_never_sent_to_localhost(browser, host):
    assert join_url(browser(), f"http://{host}:8001") == "http://192.168.1.20:8001/p/CODE"


@pytest.mark.parametrize(("picked", "ip"), [("10.0.0.5", "10.0.0.5"), ("other.test", WIFI.ip)])
def test_the_host_can_pick_another_of_this_machines_addresses(browser, picked, ip):
    client = browser()
    client.set_cookie("address", picked)
    assert join_url(client, "http://localhost:8000") == f"http://{ip}:8000/p/CODE"


def test_with_no_network_the_screen_is_told(browser):
    client = browser(addresses=())
    code = client.post("/api/parties").json["code"]
    invitation = client.get(f"/ui/parties/{code}/invitation").json
    assert invitation["problem"] == english(addresses.NO_NETWORK)


def test_an_adapter_that_is_connected_to_nothing_is_not_offered():
    idle = Address("169.254.8.8", "Intel(R) Wi-Fi 6 AX201")
    assert (best_first([idle]), best_first([idle, WIRED])) == ([], [WIRED])


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
def test_a_server_on_loopback_advertises_no_network_address(browser, host):
    client = browser(addresses=finder_for(host)())
    code = client.post("/api/parties").json["code"]
    assert client.get(f"/ui/parties/{code}/invitation").json == {
        "url": f"http://localhost/p/{code}",
        "problem": english(addresses.LOOPBACK_ONLY),
        "choices": [],
    }


@pytest.mark.parametrize(
    ("inside", "adapters", "warned"),
    [
        (True, "eth0", True),
        (True, "eth0 docker0", False),
        (False, "eth0", False),
        (False, "docker0 br-4f1c", True),
        (False, "wlan0 docker0", False),
    ],
)
def test_the_host_is_told_when_every_address_is_a_containers(
    monkeypatch, tmp_path, inside, adapters, warned
):
    monkeypatch.setattr(addresses, "_CONTAINER_FILES", [tmp_path if inside else tmp_path / "no"])
    found = [Address("172.17.0.2", name) for name in adapters.split()]
    assert problem_with(found) == (addresses.CONTAINER_ONLY if warned else None)


def test_behind_a_proxy_with_no_public_url_guests_get_the_address_that_was_opened(browser):
    made = browser(proxies=1).post(
        "/api/parties", base_url="http://cards-1a2b.test", headers={"X-Forwarded-Proto": "https"}
    )
    assert made.json["join_url"].startswith("https://cards-1a2b.test/p/")
    assert "Secure" in made.headers["Set-Cookie"]


@pytest.mark.parametrize("path", ["/cards/", "/"])
def test_a_public_url_wins_and_may_have_a_sub_path(browser, path):
    client = browser(public_url="https://example.test/cards")
    assert join_url(client, "http://localhost") == "https://example.test/cards/p/CODE"
    script = client.get(path).text.split('<script type="module" src="')[1].split('"')[0]
    assert script.startswith("/cards/static/")
    with client.get(script) as served:
        assert served.mimetype == "text/javascript"


@pytest.mark.parametrize(("rate_limits", "status"), [(True, 429), (False, 404)])
def test_guessing_codes_meets_a_limit(browser, rate_limits, status):
    client = browser(rate_limits=rate_limits)
    guesses = range(WRONG_CODES_PER_ADDRESS.amount + 1)
    assert [client.get(f"/api/parties/{guess}").status_code for guess in guesses][-2:] == [
        404,
        status,
    ]
