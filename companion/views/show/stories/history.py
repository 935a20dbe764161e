"""A hand and those before it, as far back as stories look."""

from collections.abc import Callable, Mapping
from itertools import pairwise, takewhile

from msgspec import Struct
from msgspec.structs import replace

from companion.party.state.game import Game
from companion.party.state.hand import Hand, Mishap
from companion.party.state.players import Order, PlayerId, among
from companion.views.show.stories.story import Story, turn_among

REMEMBERED = 50
"""The number of hands that stories use, so that a long party is no slower than a short one."""

FIRST, LAST = 0, -1
"""The two ends of an order, as indexes."""

StoryOf = Callable[["History"], Story | None]


class Played(Struct, frozen=True):
    number: int
    ranks: Order
    """The ranks at the start of the hand. Empty unless they were earned."""
    order: Order
    """The finishing order or, while the hand is open, the order so far."""
    mishaps: Mapping[PlayerId, Mishap]
    uprising: bool

    def ranked(self, end: int) -> PlayerId | None:
        return self.ranks[end] if self.ranks else None

    def rank_of(self, player: PlayerId) -> int | None:
        return self.ranks.index(player) + 1 if player in self.ranks else None


class History(Struct, frozen=True):
    hands: tuple[Played, ...]
    """The hand in question, and then the earlier ones, latest first."""
    forgotten: int
    """The number of the night's hands that are too old to be in `hands`."""

    @property
    def hand(self) -> Played:
        return self.hands[0]

    @property
    def earlier(self) -> tuple[Played, ...]:
        return self.hands[1:]

    @property
    def opens_the_night(self) -> bool:
        return not (self.forgotten or self.earlier or self.hand.ranks)

    def before(self, hands: int) -> "History":
        return replace(self, hands=self.hands[hands:])

    def run(self, end: int) -> int | None:
        """Count the hands in a row in which the player at `end` has finished there.

        None means that the run goes back further than is remembered.
        """
        player = self.hand.order[end]

        def stayed(pair: tuple[Played, Played]) -> bool:
            later, sooner = pair
            return later.ranked(end) == player == sooner.order[end]

        run = 1 + sum(1 for _ in takewhile(stayed, pairwise(self.hands)))
        return None if self.forgotten and run == len(self.hands) else run

    def is_new_to(self, end: int) -> bool:
        """Return whether the player at `end` has not finished or been ranked there tonight."""
        player = self.hand.order[end]
        if self.forgotten or player == self.hand.ranked(end):
            return False
        return not any(player in (each.order[end], each.ranked(end)) for each in self.earlier)

    def turn_of(self, story: Story, story_of: StoryOf) -> int:
        """Return the number that picks a story's wording, from the earlier hands that had it."""
        uses = (
            hand.number
            for back, hand in enumerate(self.earlier, 1)
            if (told := story_of(self.before(back))) and told.wordings is story.wordings
        )
        return turn_among(uses, self.hand.number, stretch=REMEMBERED)


def history_of(game: Game, hand: Hand) -> History:
    forgotten = max(0, hand.number - 1 - REMEMBERED)
    earlier = (each for each in reversed(game.past[forgotten : hand.number - 1]) if each.result)
    return History(tuple(_played(game, each) for each in (hand, *earlier)), forgotten)


def _played(game: Game, hand: Hand) -> Played:
    ranks = hand.ranks if hand.result else game.ranks
    return Played(
        hand.number,
        among(ranks.everyone, hand.players) if ranks.earned else (),
        hand.result.order if hand.result else hand.order_so_far,
        (hand.result or hand.exits).mishaps,
        hand.uprising,
    )
