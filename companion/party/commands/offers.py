"""How a command says when screens should show a button for it."""

from collections.abc import Callable
from typing import NamedTuple

from companion.party.deciding.checks import can_play
from companion.party.state.game import Game
from companion.party.state.players import Player


class Offer(NamedTuple):
    """A button that pages ask about with `can(name)`.

    It is shown while `when` is true and the command's `require_possible` does not refuse.
    """

    name: str
    when: Callable[[Game], object] = lambda game: True


class SeatOffer(NamedTuple):
    """A button beside each player for whom `when` is true."""

    name: str
    when: Callable[[Game, Player], object] = lambda game, player: True


def has_ranks(game: Game) -> bool:
    return not game.over and bool(game.ranks.order)


def is_before_play(game: Game) -> bool:
    return can_play(game) and not game.hand.exits.show_play


def swaps_for_a_touch(game: Game) -> bool:
    return game.settings.touching_cards == "swap"
