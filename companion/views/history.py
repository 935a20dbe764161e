"""Every hand of the party. Fetched when it is opened, so that the view stays small."""

from msgspec import Struct

from companion.party.game import Game
from companion.party.hand import Hand, Mishap, Result, Scored
from companion.party.match import Match
from companion.party.players import Order, PlayerId
from companion.rules.cards import face
from companion.rules.settings import Settings
from companion.rules.titles import titles_by_place
from companion.rules.words import say, series


class Finish(Struct):
    player: PlayerId
    title: str
    points: int | None
    mishap: Mishap | None


class PlayedHand(Struct):
    hand: int
    number: int
    """Within its match, not counting dropped hands."""
    finishes: list[Finish]
    notes: list[str]


class Standing(Struct):
    player: PlayerId
    position: int
    score: int


class PlayedMatch(Struct):
    number: int
    winners: Order
    totals: list[tuple[PlayerId, int]]
    """Points or, with none, hands won. Best first."""
    hands: list[PlayedHand]


def history_of(game: Game) -> list[PlayedMatch]:
    return [
        PlayedMatch(
            match.number,
            match.ending.winners if match.ending else (),
            [
                (each.player, each.score)
                for each in standings_of(match, game.settings_of(match), scored)
            ],
            played_hands(game, scored),
        )
        for match, scored in game.matches
    ]


def standings_of(match: Match, settings: Settings, scored: list[Scored]) -> list[Standing]:
    positions = match.standings(settings, scored[-1].result if scored else None)
    return [
        Standing(player, position, match.score_of(player, settings))
        for player, position in positions.items()
    ]


def played_hands(game: Game, scored: list[Scored]) -> list[PlayedHand]:
    return [
        PlayedHand(hand.number, number, _finishes(hand, result), _traded_cards(game, hand))
        for number, (hand, result) in enumerate(scored, 1)
    ]


def _finishes(hand: Hand, result: Result) -> list[Finish]:
    titles = titles_by_place(hand.settings.titles, len(result.order))
    scoring = hand.settings.points != "none"
    return [
        Finish(player, title, points if scoring else None, result.mishaps.get(player))
        for player, title, points in zip(result.order, titles, result.points, strict=True)
    ]


def _traded_cards(game: Game, hand: Hand) -> list[str]:
    return [
        say(
            "{names} traded {cards}.",
            names=game.names((tick.low, tick.high)),
            cards=series(map(face, tick.cards)),
        )
        for tick in hand.ticks
        if tick.cards
    ]
