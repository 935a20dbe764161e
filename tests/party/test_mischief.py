import pytest

from tests.support.table import refused


@pytest.fixture
def played(four):
    four.play_hand("Ana", "Ben", "Cy")
    return four


def test_most_of_those_who_played_name_a_new_host(played):
    for voter in ("Ben", "Cy", "Cy"):
        played.send("propose_host", by=voter, player="Ben")
    assert not played.you("Ben").host
    played.send("propose_host", by="Di", player="Ben")
    assert played.you("Ben").host


@pytest.mark.parametrize("hands", [0, 1])
def test_two_browsers_cannot_make_a_majority(four, hands):
    played = four
    for _ in range(hands):
        played.play_hand("Ana", "Ben", "Cy")
    played.send("join", by="second browser", name="Puppet")
    with refused("no_vote"):
        played.send("propose_host", by="second browser", player="Di")
    for name in ("Ana", "Ben", "Cy"):
        played.send("sit_out", by="Di", player=name)
    played.send("add_player", by="Di", name="Ghost")
    played.send("record_hand", by="Di", order=["Di", "Puppet", "Ghost"])
    played.send("propose_host", by="Di", player="Di")
    for seat in ("Puppet", "Ghost"):
        played.send("claim", by="second browser", player=seat)
        played.send("propose_host", by="second browser", player="Di")
    assert not played.you("Di").host


def test_votes_do_not_pass_to_whoever_takes_the_seat(played):
    for voter in ("Ana", "Ben"):
        played.send("propose_host", by=voter, player="Cy")
    played.send("claim", by="second browser", player="Cy")
    played.send("approve_claim", by="Di", claim=played.view.claims[0].id)
    played.send("propose_host", by="Di", player="Cy")
    assert not played.you("second browser").host


def test_a_locked_party_takes_nobody_new_and_only_a_host_gives_out_seats(played):
    played.send("add_player", name="Ed")
    played.send("set_guards", locked=True)
    with refused("locked"):
        played.seat("Flo")
    played.send("claim", by="stranger", player="Ed")
    with refused("cannot_vouch"):
        played.send("approve_claim", by="Ben", claim=played.view.claims[0].id)


def test_a_barred_device_loses_its_seat_and_cannot_take_it_back(played):
    played.send("bar", player="Di")
    assert (played.you("Di").player, played.player("Di").status) == (None, "in")
    with refused("barred"):
        played.send("claim", by="Di", player="Di")
    with refused("is_a_host"):
        played.send("bar", player="Ana")


def test_with_own_taps_only_nobody_but_a_host_records_for_another(played):
    played.send("set_guards", own_taps_only=True)
    for command, fields in (
        ("go_out", {"player": "Cy"}),
        ("record_hand", {"order": played.ranks()}),
    ):
        with refused("own_taps_only"):
            played.send(command, by="Ben", **fields)
    played.send("go_out", by="Ben", player="Ben")
    played.send("go_out", by="Ana", player="Cy")
    assert played.out() == ["Ben", "Cy"]


def test_an_opened_seat_is_claimed_once_and_its_owner_can_still_take_it_back(played):
    played.send("open_seats")
    for device in ("first", "second"):
        played.send("claim", by=device, player="Cy")
    assert [played.you(device).player for device in ("first", "second")] == [played.id("Cy"), None]
    played.send("claim", by="Cy", player="Cy")
    assert played.you("Cy").player == played.id("Cy")


def test_a_party_has_room_for_only_so_many_names_and_waiting_claims(four):
    for number in range(60):
        four.send("claim", by=f"stranger {number}", player="Di")
    with refused("party_full"):
        four.send("claim", by="one more", player="Di")
    for number in range(96):
        four.undo(four.send("add_player", name=f"Ghost {number}"))
    with refused("party_full"):
        four.send("add_player", name="One more")
