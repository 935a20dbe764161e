"""Every report of a night whose match is over goes by the crew's merges."""

import pytest


@pytest.mark.parametrize(("ending", "prize"), [("end_party", "night"), ("end_match", "match")])
def test_rob_and_robert_win_together_until_they_are_separated(host, ending, prize):
    def report(name):
        return host.http.get(f"{host.url}/ui/parties/{host.code}/{name}").json()

    def merge(person, into):
        url = f"{host.url}/ui/parties/{host.code}/merges"
        assert host.http.post(url, json={"person": person, "into": into}).ok

    host.add_players("Ana", "Ben", "Cy")
    for name in ("Rob", "Robert"):
        host.add_players(name)
        for _ in range(2):
            host.record_hand(name, "Ana", "Ben", "Cy")
        host.send("remove_player", player=host.id(name))
    host.send(ending)
    persons = {each["name"]: each["person"] for each in report("league")["members"]}
    merge(persons["Robert"], persons["Rob"])

    assert [
        (each["name"], each["finishes"], each["matches_won"])
        for each in report("league")["members"]
    ] == [("Rob", [1], 1), ("Ana", [2], 0), ("Ben", [3], 0), ("Cy", [4], 0)]
    recap, rob = report("recap"), host.id("Rob")
    assert (recap["heading"], recap["extent"]) == (f"Rob wins the {prize}!", "4 hands · 4 players")
    (match,) = report("history")
    assert (match["winners"], match["totals"][0]) == ([rob], [rob, 12])
    assert report("records")[rob]["reign"] == 4
    podium = [each["players"] for each in report("show")["moments"] if each["kind"] == "podium"]
    assert podium[-1] == [rob]

    merge(persons["Robert"], None)
    assert report("recap")["heading"] == f"Ana wins the {prize}!"


def test_a_saved_file_keeps_the_merge(host):
    host.add_players("Ana", "Ben", "Rob", "Robert")
    for name in ("Rob", "Robert"):
        host.send("record_hand", order=[*map(host.id, (name, "Ana", "Ben"))], any_players=True)
    league = f"{host.url}/ui/parties/{{}}/league"
    before = host.http.get(league.format(host.code)).json()["members"]
    persons = {each["name"]: each["person"] for each in before}
    merge = {"person": persons["Rob"], "into": persons["Robert"]}
    assert host.http.post(f"{host.url}/ui/parties/{host.code}/merges", json=merge).ok
    file = host.http.get(f"{host.url}/api/parties/{host.code}/export.json").content
    opener, importing = host.another(), f"{host.url}/api/parties/import"
    copy = opener.http.post(importing, data=file).json()["code"]
    members = opener.http.get(league.format(copy)).json()["members"]
    assert [each["name"] for each in members] == ["Robert", "Ana", "Ben"]
    garbled = opener.http.post(importing, data=file.replace(b'"merges":{"', b'"merges":{"x'))
    assert garbled.json()["error"]["code"] == "damaged_file"
