import pytest

from companion.party.commands.access import seats
from companion.party.log import UNDO_DEPTH
from companion.views.narration.news import latest_news
from companion.views.reports.timeline import timeline_of
from tests.support.table import LAPTOP, refused


@pytest.fixture
def played(four):
    four.play_hand("Ana", "Ben", "Cy")
    return four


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


def test_seats_opened_for_some_minutes_close_by_themselves(played):
    played.send("open_seats", minutes=10)
    assert played.view.screen.access.open_until == played.now + 600_000
    played.send("claim", by="in time", player="Ben", after_ms=599_999)
    played.send("claim", by="too late", player="Cy", after_ms=1)
    assert [played.you(each).player for each in ("in time", "too late")] == [played.id("Ben"), None]
    played.send("open_seats")
    played.send("claim", by="next day", player="Di", after_ms=86_400_000)
    assert played.you("next day").player == played.id("Di")


def test_opened_seats_can_be_closed_early(played):
    played.send("open_seats", minutes=10)
    played.send("open_seats", minutes=0)
    assert played.last_news() == "Seats are closed again."
    assert played.send("open_seats", minutes=0) is None
    played.send("claim", by="too late", player="Cy")
    assert played.you("too late").player is None
    with refused("bad_command"):
        played.send("open_seats", minutes=-1)


def test_a_locked_party_lets_no_removed_player_back_without_a_host(played):
    played.send("remove_player", player="Di")
    played.send("remove_player", by="Cy", player="Cy")
    played.send("set_guards", locked=True)
    for command, by, fields in (
        ("sit_in", "Di", {"player": "Di"}),
        ("join", "Di", {"name": "Di"}),
        ("sit_in", "Ben", {"player": "Di"}),
    ):
        with refused("locked"):
            played.send(command, by=by, **fields)
    played.send("sit_in", by="Cy", player="Cy")
    played.send("sit_in", by="Ana", player="Di")
    played.send("sit_out", by="Di", player="Di")
    played.send("sit_in", by="Di", player="Di")
    assert played.seating() == ["Ana", "Ben", "Cy", "Di"]


def test_a_removed_player_cannot_turn_down_claims(played):
    played.send("remove_player", player="Di")
    played.send("claim", by="new phone", player="Cy")
    with refused("not_seated"):
        played.send("decline_claim", by="Di", claim=played.view.claims[0].id)


def claim_again_and_again(table):
    for number in range(UNDO_DEPTH + 1):
        table.send("claim", by="a watcher", player=("Ben", "Cy")[number % 2])


def change_drinks_again_and_again(table):
    for number in range(UNDO_DEPTH + 1):
        table.send("set_drink", by="Ben", drink=("soft", "none")[number % 2])


@pytest.mark.parametrize("flood", [claim_again_and_again, change_drinks_again_and_again])
def test_no_flood_of_steps_outside_play_buries_the_last_hand(table, flood):
    table.seat("Ana", "Ben", "Cy", "Di", drinks=True)
    ending = table.play_hand("Ana", "Ben", "Cy")
    flood(table)
    assert table.view.log
    assert ending in [step.entry.version for step in latest_news(table.party, 5)]
    assert ending in [item.entry for item in timeline_of(table.party, LAPTOP) if item.undoable]
    assert table.party.recent[-1].entry.version == table.party.version
    table.undo(ending)
    assert table.out() == ["Ana", "Ben"]
    assert table.replayed() == table.party
    assert table.imported().game.hand.exits == table.game.hand.exits


def test_only_so_much_play_can_be_undone(four):
    first = four.send("rename", player="Di", name="0")
    for number in range(UNDO_DEPTH):
        four.send("rename", player=str(number), name=str(number + 1))
    assert four.party.step(first + 1).entry.version == first + 1
    with refused("too_late"):
        four.undo(first)


def test_the_ending_of_a_party_stays_within_reach(played):
    ending = played.send("end_party", by="Ana")
    for number in range(UNDO_DEPTH + 1):
        played.send("rename", by="Ana", player="p1", name=str(number))
    played.undo(ending)
    assert not played.view.ended


def test_watchers_claims_never_crowd_out_a_players(four):
    for number in range(60):
        four.send("claim", by=f"watcher {number}", player="Di")
    four.send("claim", by="Cy's new phone", player="Cy")
    assert four.last_news() == "A new phone asks to be Cy."
    four.send("claim", by="Ben", player="Di")
    for number in range(60, 200):
        four.send("claim", by=f"watcher {number}", player="Di")
    assert len(four.view.claims) == 60
    assert four.you("Ben").claim
    four.send("approve_claim", claim=four.you("Cy's new phone").claim)
    assert four.you("Cy's new phone").player == four.id("Cy")


def test_watchers_cannot_fill_the_log_with_claims(four, monkeypatch):
    monkeypatch.setattr(seats, "MOST_CLAIMS_EVER", 10)
    with refused("party_full"):
        claim_again_and_again(four)
    assert four.send("claim", by="Ben", player="Di")


def test_a_party_has_room_for_only_so_many_names(four):
    for number in range(96):
        four.undo(four.send("add_player", name=f"Ghost {number}"))
    with refused("party_full"):
        four.send("add_player", name="One more")
