"""The moves that the screen offers for a seat are the ones that their commands accept."""

from contextlib import suppress
from copy import copy
from random import Random
from typing import get_args

import pytest

from companion.common.refusals import Refusal
from companion.party.deciding import limits
from companion.rules.deal import MOST_PLAYERS
from companion.views.live.offers import SeatMove, SeatMoves
from tests.support.table import LAPTOP, Table

COMMANDS = {
    "sit_in": ("sit_in", {}),
    "deal_in": ("sit_in", {"now": True}),
    "sit_out": ("sit_out", {}),
    "deal_out": ("sit_out", {"now": False}),
    "remove": ("remove_player", {}),
    "rename": ("rename", {"name": "Somebody Else"}),
}
# What a move does when there is nobody to deal in or out.
PLAINER = {"deal_in": "sit_in", "deal_out": "sit_out"}


def outcome(table, device, player, move):
    """Return the game after a move, or None if it is refused. The table stays as it was."""
    trial, (kind, fields) = copy(table), COMMANDS[move]
    trial.log, trial.rng = [], Random(0)
    with suppress(Refusal):
        trial.send(kind, by=device, player=player, **fields)
        return trial.game
    return None


def useful_moves(table, device, player):
    """Return the moves that are accepted, and change the game as no plainer move does."""
    after = {move: outcome(table, device, player, move) for move in COMMANDS}
    return {
        move
        for move, game in after.items()
        if game not in (None, table.game, after.get(PLAINER.get(move)))
    }


def check_every_seat(table, rng):
    """Check each seat from the host's laptop, its own phone, and another player's."""
    game = table.game
    seats = {player: each for each in table.view.screen.seat_moves for player in each.players}
    phones = {
        player: phone
        for phone, player in table.party.access.seats.items()
        if game.players[player].status in ("in", "away")
    }
    for guest in game.guests:
        seat = seats.get(guest.id, SeatMoves([], (), ()))
        others = [phones[each] for each in phones if each != guest.id]
        for device in filter(None, (LAPTOP, phones.get(guest.id), others and rng.choice(others))):
            you = table.you(device)
            offered = {*seat.anyone, *(seat.own if you.host or you.player == guest.id else ())}
            assert offered == useful_moves(table, device, guest.id), (device, guest)


def tap_at_random(table, rng):
    player = rng.choice(table.game.guests).id
    holder = rng.choice(table.game.hand.holding or [player])
    moves = ("sit_in", "deal_in") * 3 + ("sit_out", "deal_out", "remove")
    about_a_seat = [(kind, more | {"player": player}) for kind, more in map(COMMANDS.get, moves)]
    kind, fields = rng.choice(
        [
            *about_a_seat,
            *[("go_out", {"player": holder})] * 4,
            *[("start_hand", {}), ("finish_deal", {})] * 2,
            ("foul", {"player": holder}),
            ("set_guards", {"locked": rng.random() < 0.6, "own_taps_only": rng.random() < 0.3}),
            ("undo", {"entry": table.party.version}),
            ("new_match", {}) if table.game.over else ("go_out", {"player": holder}),
        ]
    )
    with suppress(Refusal):
        table.send(kind, by=rng.choice([LAPTOP] * 3 + [table.game.name(player)]), **fields)


def test_every_move_has_a_command():
    assert {*COMMANDS} == {*get_args(SeatMove)}


@pytest.mark.parametrize("seed", range(12))
def test_a_move_is_offered_exactly_when_it_is_useful(seed):
    rng, table = Random(seed), Table(match_hands=3, fallen_president=seed % 2 == 0)
    table.seat(*["Ana", "Ben", "Cy", "Di", "Ed"][: rng.randint(2, 5)])
    table.send("add_player", name="Flo")
    for _ in range(50):
        tap_at_random(table, rng)
        check_every_seat(table, rng)
    table.send("end_party")
    check_every_seat(table, rng)


def test_nobody_is_offered_a_place_at_a_full_table_or_in_a_full_hand(table):
    rng = Random(0)
    table.seat("Ana", "Ben")
    table.send("sit_out", player="Ana")
    table.seat(*(f"Guest {number}" for number in range(MOST_PLAYERS - 1)))
    table.send("start_hand")
    check_every_seat(table, rng)
    for kind, name in (("sit_out", "Ben"), ("sit_in", "Ana")):
        table.send(kind, player=name)
        check_every_seat(table, rng)


def test_a_party_whose_log_is_full_offers_nothing(four, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES", four.party.version)
    check_every_seat(four, Random(0))
