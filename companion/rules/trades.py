"""Who trades with whom, and how many cards."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from companion.rules.declared.ranks import TradeKind
from companion.rules.settings import Settings

Who = TypeVar("Who")


class Trade(Struct, Generic[Who], frozen=True):
    low: Who
    high: Who
    count: int
    kind: TradeKind


def trades_between(ranks: Sequence[Who], settings: Settings) -> tuple[Trade[Who], ...]:
    """Pair `ranks` from the outside in."""
    trades = []
    for step in range(len(ranks) // 2):
        low, high = ranks[-1 - step], ranks[step]
        if step < len(settings.trades) and settings.trades[step]:
            trades.append(Trade(low, high, settings.trades[step], settings.trade_kind))
        elif settings.middle_trade:
            trades.append(Trade(low, high, 1, "free"))
    return tuple(trades)
