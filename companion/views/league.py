"""The all-time table of a crew: every hand of every night, by person."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations

from msgspec import Struct, field
from openskill.models import PlackettLuce, PlackettLuceRating

from companion.party.game import Game
from companion.party.match import Match
from companion.party.players import Order
from companion.patience import Pause, never_pause

Person = str

# Of openskill's models, the one in which a hand of twenty moves a rating no more than one of three.
_MODEL = PlackettLuce()
_RATING_SCALE = {"alpha": 20, "target": 1000}
"""A newcomer starts at 1000."""
FEWEST_HANDS_IF_CUT_SHORT = 2


class Member(Struct):
    person: Person
    name: str = ""
    avatar: int = 0
    player: str | None = None
    """Their id at the party that asks."""
    nights: int = 0
    hands: int = 0
    matches_won: int = 0
    sum_of_places: int = 0
    rating: int = 0
    ahead: Counter[Person] = field(default_factory=Counter)
    """In how many hands they finished ahead of each other person."""
    aliases: dict[Person, str] = field(default_factory=dict)
    """Those merged into them, with the names that they had."""


class League(Struct):
    nights: int
    members: list[Member]
    """Best rating first."""


class Merges(Struct):
    into: Mapping[Person, Person]

    def __call__(self, person: Person) -> Person:
        """Who stands for `person`. Two hosts at once could have made a ring, so this stops."""
        path = [person]
        while (kept := self.into.get(path[-1])) and kept not in path:
            path.append(kept)
        return min(path[path.index(kept) :]) if kept else path[-1]


def league_of(
    games: Iterable[Game], here: Game, merged: Merges, pause: Pause = never_pause
) -> League:
    """`games` are the crew's nights, earliest first."""
    members: dict[Person, Member] = {}
    ratings: dict[Person, PlackettLuceRating] = defaultdict(_MODEL.rating)
    nights = 0
    for game in games:
        persons = {player: merged(game.person_of(player)) for player in game.players}
        _note_names(members, game, persons)
        played = set[Person]()
        for match, scored in game.matches:
            for _, result in scored:
                places: dict[Person, int] = {}
                for place, player in enumerate(result.order, 1):
                    places.setdefault(persons[player], place)  # Merged names may meet later.
                _count_hand(members, places)
                _rate(ratings, [*places])
                played.update(places)
                pause()
            for person in {persons[each] for each in _winners_of(match)}:
                members[person].matches_won += 1
        nights += bool(played)
        for person in played:
            members[person].nights += 1
    for guest in here.guests:
        if member := members.get(merged(here.person_of(guest.id))):
            member.player = guest.id
    for person, rating in ratings.items():
        members[person].rating = round(rating.ordinal(**_RATING_SCALE))
    ranked = sorted(members.values(), key=lambda each: -each.rating)
    return League(nights, [member for member in ranked if member.hands])


def _winners_of(match: Match) -> Order:
    ending = match.ending
    abandoned = ending is None or (ending.called and match.hands < FEWEST_HANDS_IF_CUT_SHORT)
    return ending.winners if ending and not abandoned else ()


def _note_names(members: dict[Person, Member], game: Game, persons: Mapping[str, Person]) -> None:
    """Each goes by their own latest name, and not by that of someone merged into them."""
    for avatar, (player, person) in enumerate(persons.items()):
        member, own = members.setdefault(person, Member(person)), game.person_of(player)
        if own != person:
            member.aliases[own] = game.name(player)
        if own == person or not member.name:
            member.name, member.avatar = game.name(player), avatar


def _count_hand(members: Mapping[Person, Member], places: Mapping[Person, int]) -> None:
    for person, place in places.items():
        members[person].hands += 1
        members[person].sum_of_places += place
    for better, worse in combinations(places, 2):
        members[better].ahead[worse] += 1


def _rate(ratings: dict[Person, PlackettLuceRating], order: list[Person]) -> None:
    if len(order) > 1:
        rated = _MODEL.rate([[ratings[person]] for person in order])
        ratings.update((person, new) for person, (new,) in zip(order, rated, strict=True))
