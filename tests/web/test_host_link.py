"""Replacing the host link shuts out whoever came by the old one, on every night of the crew."""

import pytest

from tests.support.client import Client


def opens(client, link):
    """Open a host link on loopback, whatever address it advertises."""
    path = link[link.index("/p/") :]
    return client.http.get(client.url + path, allow_redirects=False).status_code == 302


def post(client, path, code=None, prefix="api"):
    return client.http.post(f"{client.url}/{prefix}/parties/{code or client.code}/{path}")


def owns(client, code):
    you = client.http.get(f"{client.url}/api/parties/{code}").json()["you"]
    assert you["host"] == you.get("owner", False)
    return you["host"]


def next_night(client, code):
    client.code = code
    client.add_players(*{"Ana", "Ben", "Cy"} - {each["name"] for each in client.view()["players"]})
    client.record_hand("Ana", "Ben", "Cy")
    client.send("end_party")
    return post(client, "again").json()


@pytest.fixture
def leaked(server):
    """A party's starter, its first host link, and someone who has opened that link."""
    starter = Client(server.url)
    link = starter.start_party()["host_url"]
    thief = starter.another()
    assert opens(thief, link)
    return starter, link, thief


def test_the_old_link_and_its_owners_go_and_the_new_link_works(leaked):
    starter, link, thief = leaked
    thiefs_link = post(thief, "host-link", prefix="ui").json()["host_url"]
    new = post(starter, "host-link").json()["host_url"]
    assert new == post(starter, "host-link", prefix="ui").json()["host_url"] != link
    assert not any([owns(thief, starter.code), opens(thief, link), opens(thief, thiefs_link)])
    assert post(thief, "host-link").json()["error"]["code"] == "hosts_only"
    assert starter.view()["log"][-1]["text"] == "An owner replaced the host link."
    friend = starter.another()
    assert opens(friend, new)
    assert owns(friend, starter.code)


@pytest.mark.parametrize("replaced_on", [0, 1])
def test_it_reaches_every_night_even_one_that_the_thief_started(leaked, replaced_on):
    starter, link, thief = leaked
    second = next_night(thief, starter.code)
    codes = [starter.code, second["code"]]
    assert post(starter, "host-link", codes[replaced_on]).ok
    codes.append(next_night(starter, second["code"])["code"])
    assert [owns(thief, code) for code in codes] == [False] * 3
    assert [owns(starter, code) for code in codes] == [True] * 3
    assert not any([opens(thief, link), opens(thief, second["host_url"])])


def test_the_crews_starter_stays_an_owner_even_once_the_first_night_is_deleted(leaked):
    starter, _, thief = leaked
    second = next_night(thief, starter.code)["code"]
    assert thief.http.delete(f"{thief.url}/api/parties/{starter.code}").ok
    assert post(thief, "host-link", second).ok
    assert (owns(starter, second), owns(thief, second)) == (True, True)
    assert post(starter, "host-link", second).ok
    assert not owns(thief, second)


def test_a_guest_who_started_one_night_keeps_it_and_can_remove_only_its_owners(leaked):
    starter, link, friend = leaked
    starter.send("add_player", name="Ana")
    ben, bens_friend = starter.another(), starter.another()
    ben.send("join", name="Ben")
    starter.send("add_player", name="Cy")
    starter.record_hand("Ana", "Ben", "Cy")
    starter.send("end_party")
    second = post(ben, "again").json()
    assert opens(bens_friend, second["host_url"])
    assert post(ben, "host-link", second["code"]).ok
    assert [owns(each, second["code"]) for each in (friend, bens_friend)] == [True, False]
    assert opens(friend, link)
    assert post(starter, "host-link").ok
    assert [owns(each, second["code"]) for each in (friend, ben)] == [False, True]


def test_a_plain_host_cannot_replace_it(host):
    first = host.another()
    first.send("join", name="Ana")
    assert post(first, "host-link").json()["error"]["code"] == "owners_only"


def test_a_host_whom_the_thief_made_goes_too_on_later_nights(leaked):
    starter, _, thief = leaked
    friend, accomplice = starter.another(), starter.another()
    for phone, name, maker in ((friend, "Ana", starter), (accomplice, "Ben", thief)):
        starter.send("add_player", name=name)
        phone.send("claim", player=starter.id(name))
        maker.send("make_host", player=starter.id(name))
    first = starter.code
    second = next_night(starter, first)["code"]
    assert post(starter, "host-link", second).ok
    for friend.code in (first, second):
        accomplice.code = friend.code
        assert [each.state()["you"]["host"] for each in (friend, accomplice)] == [True, False]
