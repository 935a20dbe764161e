"""How each player fared over some matches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from companion.party.hand import Scored
from companion.party.players import PlayerId


class Move(Struct, frozen=True):
    """From one hand's place to the next hand's."""

    start: int = 0
    end: int = 0

    @property
    def climb(self) -> int:
        return self.start - self.end


class Record(Struct):
    hands: int = 0
    terms: int = 0
    """As President: the hands that they won."""
    reign: int = 0
    """The most hands won in a row."""
    seconds: int = 0
    lasts: int = 0
    sum_of_places: int = 0
    climb: Move = Move()
    fall: Move = Move()


def records_of(matches: Iterable[Sequence[Scored]]) -> dict[PlayerId, Record]:
    """A reign, a climb or a fall runs neither into the next match nor over a missed hand."""
    records: dict[PlayerId, Record] = defaultdict(Record)
    for scored in matches:
        previous: dict[PlayerId, int] = {}
        reign = 0
        for _, result in scored:
            places = {player: place for place, player in enumerate(result.order, 1)}
            reign = reign + 1 if previous.get(result.order[0]) == 1 else 1
            for player, place in places.items():
                record = records[player]
                record.hands += 1
                record.sum_of_places += place
                record.terms += place == 1
                record.seconds += place == 2
                record.lasts += place == len(places)
                record.reign = max(record.reign, reign * (place == 1))
                move = Move(previous.get(player, place), place)
                record.climb = max(record.climb, move, key=lambda each: each.climb)
                record.fall = min(record.fall, move, key=lambda each: each.climb)
            previous = places
    return dict(records)
