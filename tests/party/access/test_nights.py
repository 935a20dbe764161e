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
    assert (
        again.view.phase,
        again.view.decrees,
        again.game.ledger.choice_of(again.id("Ben")).drink,
    ) == (
        "lobby",
        [],
        "none",
    )
    assert set(again.points().values()) == {0}


def test_returning_phones_are_recognised_and_others_tap_their_name(four):
    four.send("add_player", name="Flo")
    four.send("bar", player="Di")
    again = four.played_again(by="Ben")
    assert again.seating() == ["Flo"]
    assert [again.you(phone).expected for phone in ("Ana", "Di")] == [again.id("Ana"), None]
    assert [again.you(phone).host for phone in ("Ana", "Ben", "Cy")] == [True, True, False]
    again.send("claim", by="Ana", player="Ana")
    again.send("claim", by="Cy's new phone", player="Cy")
    assert again.last_news() == "Cy is here."
    again.send("add_player", by="Ana", name="ben")
    assert again.seating() == ["Ana", "Ben", "Cy", "Flo"]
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


def test_owners_stay_owners_and_a_plain_host_who_starts_a_night_is_plain_again_after_it(four):
    four.send("make_host", player="Ben")
    second = four.played_again(by="Ana")
    assert second.party.access.roles.tonight == {LAPTOP: "owner", "Ana": "owner", "Ben": "deputy"}
    third = second.played_again()
    assert third.party.access.roles.tonight == {LAPTOP: "owner", "Ana": "plain", "Ben": "deputy"}
    third.send("dismiss_host", player="Ana")
    assert third.played_again().party.access.hosts == {LAPTOP, "Ben"}
    assert third.imported().game.players == third.game.players


def test_a_host_made_by_a_stand_in_is_one_for_that_night_alone(four):
    second = four.played_again(by="Ben")
    second.send("claim", by="Cy", player="Cy")
    second.send("make_host", by="Ben", player="Cy")
    assert second.you("Cy").host
    assert not second.played_again().you("Cy").host


def test_a_bar_lasts_from_night_to_night_until_it_is_lifted(four):
    four.play_hand("Ana", "Ben", "Cy")
    four.send("bar", player="Di")
    third = four.played_again().played_again()
    assert (third.player("Di").status, third.view.screen.access.barred) == ("away", 1)
    with refused("barred"):
        third.send("claim", by="Di", player="Di")
    assert third.imported().game.players == third.game.players
    third.send("lift_bars")
    assert third.played_again().send("claim", by="Di", player="Di")


def test_a_seat_taken_after_the_end_gives_no_say_until_someone_vouches(four):
    four.send("add_player", name="Flo")
    four.send("end_party")
    four.send("claim", by="stranger", player="Flo")
    four.send("claim", by="second browser", player="Cy")
    with refused("cannot_vouch"):
        four.send("approve_claim", by="stranger", claim=four.view.claims[0].id)
    with refused("no_vote"):
        four.send("propose_host", by="stranger", player="Flo")
    assert not four.party.knows("stranger")
    assert four.played_again().you("stranger").expected is None
    four.send("approve_claim", by="Ben", claim=four.view.claims[0].id)
    assert four.party.knows("second browser")
