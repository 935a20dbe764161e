"""A hand, as it is dealt."""

import hashlib

from companion.practice.hand import Duty, Hand, Seat, in_order
from companion.practice.setup import SEATS, YOU
from companion.rules.cards import pack_of
from companion.rules.settings import Settings
from companion.rules.trades import trades_between


def deal(rules: Settings, seed: str, ranks: tuple[Seat, ...] = (), leader: Seat = YOU) -> Hand:
    """With `ranks`, it opens with their trades and the President leads."""
    pack = pack_of(rules)
    # Unlike a seeded shuffle, a hash deals alike in every Python and gives nothing of `seed` away.
    places = sorted(
        range(len(pack)), key=lambda at: hashlib.sha256(f"{seed} {at}".encode()).digest()
    )
    cards = tuple(
        in_order(rules, tuple(pack[at] for at in places[seat :: len(SEATS)])) for seat in SEATS
    )
    duties: list[Duty] = []
    for trade in trades_between(ranks, rules):
        low, high = trade.low, trade.high
        duties += Duty("tribute", low, trade.count, high), Duty("give_back", high, trade.count, low)
    leader = ranks[0] if ranks else leader
    return Hand(rules, cards, leader, (leader,), tuple(duties))
