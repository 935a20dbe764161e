"""Awards, earned from the log. None has anything to do with what anyone drank."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from companion.party.players import Order, PlayerId
from companion.rules.words import ordinal, say
from companion.views.story.records import Move, Record

LEAST = 2
"""Once is no feat, and nor is moving by one place."""
MOST_SHARING = 2


class Award(Struct):
    emblem: str
    name: str
    players: Order
    feat: str


def awards_for(
    records: Mapping[PlayerId, Record], lawmakers: Iterable[PlayerId], culprits: Iterable[PlayerId]
) -> list[Award]:
    """`lawmakers` names the author of each decree, and `culprits` whoever each call was against."""

    def each(field: str) -> dict[PlayerId, int]:
        return {player: getattr(record, field) for player, record in records.items()}

    climbs = {player: record.climb for player, record in records.items()}
    falls = {player: record.fall for player, record in records.items()}
    return [
        *_most("👑", "Longest reign", "{count} hands in a row", each("reign")),
        *_furthest("🚀", "Rags to riches", "Up {count} places in one hand", climbs),
        *_furthest("🍂", "The great fall", "Down {count} places in one hand", falls),
        *_most("📜", "Lawmaker", "{count} decrees", Counter(lawmakers)),
        *_most("📣", "Most called out", "Caught {count} times", Counter(culprits)),
        *_most("🥈", "Always the deputy", "Second {count} times", each("seconds")),
        *_most("🧹", "Dealer for life", "Last {count} times", each("lasts")),
    ]


def _most(emblem: str, name: str, feat: str, counts: Mapping[PlayerId, int]) -> Iterator[Award]:
    best = max(counts.values(), default=0)
    holders = tuple(player for player, count in counts.items() if count == best)
    if best >= LEAST and len(holders) <= MOST_SHARING:
        yield Award(emblem, say(name), holders, say(feat, count=best))


def _furthest(emblem: str, name: str, feat: str, moves: Mapping[PlayerId, Move]) -> Iterator[Award]:
    distances = {player: abs(move.climb) for player, move in moves.items()}
    for award in _most(emblem, name, feat, distances):
        move, *others = {moves[player] for player in award.players}
        if not others:
            award.feat = say(
                "From {start} to {end} in one hand",
                start=ordinal(move.start),
                end=ordinal(move.end),
            )
        yield award
