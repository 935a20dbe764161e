"""A device's recent parties, by its cookie."""

from companion.party.founding import founding
from companion.rules.rule_sets import RuleSet
from companion.rules.settings import DEFAULTS
from companion.services.parties import PartyService
from companion.store.event_store import EventStore
from tests.support.client import Client
from tests.support.server import run_companion


def ask(client, *remembered):
    return client.http.get(f"{client.url}/ui/recent", params={"remembered": remembered})


def listed(client):
    return [party["code"] for party in ask(client).json()["parties"]]


def guest_of(host, name):
    guest = host.another()
    guest.send("join", name=name)
    return guest


def test_hosts_and_players_have_it_listed_and_watchers_do_not(host):
    ana, watcher = guest_of(host, "Ana"), host.another()
    host.add_players("Ben", "Cy")
    watcher.view()
    assert (listed(host), listed(ana), listed(watcher)) == ([host.code], [host.code], [])
    (before,) = ask(ana).json()["parties"]
    host.record_hand("Ana", "Ben", "Cy")
    (after,) = ask(ana).json()["parties"]
    assert (after["names"], before["played"], after["played"]) == (
        ["Ana", "Ben", "Cy"],
        False,
        True,
    )


def test_the_crews_next_party_comes_first_even_for_a_phone_that_has_yet_to_open_it(host):
    ana = guest_of(host, "Ana")
    host.add_players("Ben", "Cy")
    host.record_hand("Ana", "Ben", "Cy")
    host.send("end_party")
    following = host.http.post(f"{host.url}/api/parties/{host.code}/again").json()["code"]
    assert listed(ana) == listed(host) == [following, host.code]


def test_a_barred_device_is_not_shown_the_party(host):
    guest_of(host, "Ana")
    ben = guest_of(host, "Ben")
    host.send("bar", player=host.id("Ben"))
    assert (listed(ben), ask(ben).json()["barred"]) == ([], [host.code])


def test_it_says_which_remembered_parties_are_gone(host):
    watcher = host.another()
    assert ask(watcher, host.code).json()["active"][host.code] > 0
    host.http.delete(f"{host.url}/api/parties/{host.code}")
    assert ask(watcher, host.code, "\0").json()["active"] == {host.code: None, "\0": None}
    assert listed(host) == []
    assert ask(watcher, *[host.code] * 21).status_code == 413


def test_it_is_no_way_round_the_limit_on_guessing_codes(own_server):
    host = Client(own_server.url)
    host.start_party()
    guesser = host.another()
    for batch in range(11):
        ask(guesser, *(f"wrong{batch}-{each}" for each in range(20)))
    assert ask(guesser, host.code).json()["active"] == {}
    assert listed(host) == [host.code]


def test_a_pruned_party_is_gone_though_the_server_had_it_in_memory(own_server):
    long_ago = founding(RuleSet(None, "classic", DEFAULTS), 0)
    code = PartyService(EventStore(own_server.database)).start_party(
        [(long_ago, "host")], lambda code, _: code
    )
    watcher = Client(own_server.url, code)
    assert watcher.view()["code"] == code
    run_companion("prune", "--days", 1, DATABASE_URL=str(own_server.database))
    assert watcher.state()["error"]["code"] == "no_such_party"
