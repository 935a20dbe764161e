"""What each place earns."""

from collections.abc import Sequence

from companion.rules.declared.scoring import Scoring


def points_by_place(scoring: Scoring, players: int) -> tuple[int, ...]:
    places = range(1, players + 1)
    match scoring:
        case "places":
            return tuple(players - place for place in places)
        case "places_from_one":
            return tuple(players + 1 - place for place in places)
        case "zero_sum":
            return tuple(players + 1 - 2 * place for place in places)
        case "top_two":
            return points_by_place((2, 1), players)
        case "none":
            return (0,) * players
        case listed:
            return (*listed, *(0,) * players)[:players]


def points_for_missing(points: Sequence[int]) -> int:
    """Return what a player scores for missing a hand that gave these points, by place.

    Where playing costs points, staying away must cost as much as the worst place. That is not
    always the last, since places beyond the end of a list score 0.
    """
    return min(points) if sum(points) < 0 else 0
