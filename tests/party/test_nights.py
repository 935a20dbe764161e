"""Ending a party, and the crew's next."""

from tests.support.table import LAPTOP, refused


def test_an_ended_party_takes_no_more_play_until_a_host_undoes_that(four):
    four.play_hand("Ana", "Ben", "Cy")
    out = four.go_out("Di")
    with refused("hosts_only"):
        four.send("end_party", by="Ben")
    ending = four.send("end_party")
    assert (four.view.phase, four.view.ended, four.send("end_party")) == ("over", True, None)
    for command, fields in (
        ("new_match", {}),
        ("add_player", {"name": "Ed"}),
        ("correct_hand", {"hand": 1, "order": ["Ben", "Ana", "Cy", "Di"]}),
        ("undo", {"entry": out}),
    ):
        with refused("party_over"):
            four.send(command, **fields)
    four.undo(ending)
    assert (four.view.ended, four.out()) == (False, ["Di"])


def test_the_next_party_has_the_same_rules_names_and_seats_and_nothing_else(table):
    table.seat("Ana", "Ben", "Cy", drinks=True, match_hands=9)
    table.send("add_player", name="Flo")
    table.send("add_player", name="Typo")
    table.send("remove_player", player="Typo")
    table.send("set_seating", order=["Cy", "Flo", "Ana", "Ben"])
    table.send("set_drink", by="Ben", drink="alcohol", of_age=True)
    table.play_hand("Ana", "Ben", "Cy")
    table.decree("Ana", card="no_names")
    again = table.played_again(by="Ben")
    assert again.game.agreed == table.game.agreed
    assert again.names(again.game.chairs) == ["Cy", "Flo", "Ana", "Ben"]
    assert (again.view.phase, again.view.decrees, again.player("Ben").drink) == (
        "lobby",
        [],
        "none",
    )
    assert set(again.points().values()) == {0}


def test_returning_phones_are_recognised_and_others_tap_their_name(four):
    four.send("add_player", name="Flo")
    four.send("bar", player="Di")
    again = four.played_again(by="Ben")
    assert again.seating() == ["Di", "Flo"]
    assert [again.you(phone).expected for phone in ("Ana", "Di")] == [again.id("Ana"), None]
    assert [again.you(phone).host for phone in ("Ana", "Ben", "Cy")] == [True, True, False]
    again.send("claim", by="Ana", player="Ana")
    again.send("claim", by="Cy's new phone", player="Cy")
    assert again.last_news() == "Cy is here."
    again.send("add_player", by="Ana", name="ben")
    assert again.seating() == ["Ana", "Ben", "Cy", "Di", "Flo"]
    again.seat("Ed")
    assert not again.you("Ed").host


def test_a_phone_takes_its_name_back_from_whoever_tapped_it_first(four):
    again = four.played_again()
    again.send("claim", by="a joker", player="Ben")
    assert again.you("Ben").expected is None
    again.send("claim", by="Ben", player="Ben")
    assert again.you("Ben").player == again.id("Ben")


def test_a_phone_that_missed_a_night_is_still_known(four):
    third = four.played_again().played_again(by=LAPTOP)
    assert third.you("Cy").expected == third.id("Cy")


def test_merged_players_come_back_under_the_kept_name_on_either_phone(four):
    four.seat("Benjamin")
    kept, other = (four.game.person_of(four.id(name)) for name in ("Benjamin", "Ben"))
    again = four.played_again(merged=lambda person: kept if person == other else person)
    assert again.names(again.game.chairs) == ["Ana", "Benjamin", "Cy", "Di"]
    assert again.you("Ben").expected == again.you("Benjamin").expected == again.id("Benjamin")


def test_hosts_stay_hosts_but_starting_a_night_makes_one_only_for_that_night(four):
    second = four.played_again(by="Ben")
    assert second.party.access.hosts == {LAPTOP, "Ana", "Ben"}
    assert second.played_again(by="Cy").party.access.hosts == {LAPTOP, "Ana", "Cy"}
