"""The state of one practice hand: who holds what, and whose move it is.

A move is some cards, some ranks, or nothing. What it means depends on the hand's `task`.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.practice.arrangement import Arrangement
from companion.practice.setup import SEATS, Seat
from companion.referee import Outcome, Pile, Question, outcome_of
from companion.referee.verdict import Effects
from companion.rules.cards import pack_of
from companion.rules.faces import rank_of
from companion.rules.settings import Settings

Cards = tuple[str, ...]
Giving = Literal["tribute", "give_back", "worst_back", "pass_on", "discard"]
Task = Literal["play", "clear", "name_ranks", Giving]


class Duty(Struct, frozen=True):
    """A player's duty to give away or discard some cards, or to name ranks, before play goes on."""

    task: Giving | Literal["name_ranks"]
    seat: Seat
    count: int
    to: Seat | None = None


class Laid(Struct, frozen=True):
    """A play on the current pile, with who made it and what it did."""

    seat: Seat
    cards: Cards
    outcome: Outcome


class Turn(Struct, frozen=True):
    """A play or, with no cards, a pass, together with the pile that it answered."""

    seat: Seat
    cards: Cards
    pile: Pile
    fewest_cards: int
    """How many cards the player nearest to going out held."""


class Hand(Struct, frozen=True):
    rules: Settings
    cards: tuple[Cards, ...]
    """The cards that each seat holds."""
    leader: Seat
    """The seat that leads next if nobody else plays."""
    queue: tuple[Seat, ...]
    """The seats that may still answer the pile, in turn. When none is left, the pile is cleared."""
    duties: tuple[Duty, ...] = ()
    table: Arrangement = Arrangement()
    opening: str | None = None
    """The card that the first play must hold, until that play is made."""
    direction: int = 1
    """-1 while a card has turned the table."""
    pile: Pile = Pile()
    laid: tuple[Laid, ...] = ()
    passed: frozenset[Seat] = frozenset()
    skipped: tuple[Seat, ...] = ()
    gone: Cards = ()
    """The cards that have been played or discarded, which everyone has seen."""
    turns: tuple[Turn, ...] = ()
    out: tuple[Seat, ...] = ()
    fouled: tuple[Seat, ...] = ()

    @property
    def holding(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.cards[seat])

    @property
    def is_an_uprising(self) -> bool:
        return self.rules.uprising and bool(self.out) and self.out[:1] == self.table.ranks[-1:]

    @property
    def is_over(self) -> bool:
        return len(self.holding) <= 1 or self.is_an_uprising

    @property
    def order(self) -> tuple[Seat, ...]:
        """The finishing order, which is complete once the hand is over."""
        clean = (*self.out, *self.holding)
        if self.is_an_uprising:
            clean = tuple(seat for seat in reversed(self.table.ranks) if seat in clean)
        return (*clean, *reversed(self.fouled))

    @property
    def task(self) -> Task:
        if self.duties:
            return self.duties[0].task
        return "play" if self.queue else "clear"

    @property
    def turn(self) -> Seat:
        if self.duties:
            return self.duties[0].seat
        return self.queue[0] if self.queue else self.next_leader

    @property
    def next_leader(self) -> Seat:
        return self.leader if self.cards[self.leader] else self.seats_after(self.leader)[0]

    def seats_after(self, seat: Seat) -> tuple[Seat, ...]:
        """Return the other seats that hold cards, in the order of their turns after `seat`."""
        others = (self.table.after(seat, self.direction * step) for step in SEATS[1:])
        return tuple(each for each in others if self.cards[each])

    def question(self, cards: Cards) -> Question:
        return question_of(cards, self.cards[self.turn], len(self.holding))

    def lacks_the_opening_card(self, play: Cards) -> bool:
        return self.opening is not None and self.opening not in play

    def led_by_its_opener(self) -> "Hand":
        """Give the lead to whoever holds the opening card, if there is one."""
        for seat in SEATS:
            if self.opening in self.cards[seat]:
                return replace(self, leader=seat, queue=(seat,))
        return self

    def after(self, move: Cards) -> "Hand":
        """Return the hand after `move`. The caller must have checked that the move is legal."""
        if self.task == "name_ranks":
            return self._after_naming(move)
        if self.duties:
            return self._after_giving(move)._without_the_finished().led_by_its_opener()
        if not self.queue:
            cleared = replace(self, pile=Pile(self.pile.revolution), laid=(), skipped=())
            return replace(cleared, leader=self.turn, queue=(self.turn,), passed=frozenset())
        turn = Turn(self.turn, move, self.pile, min(len(held) for held in self.cards if held))
        hand = replace(self, turns=(*self.turns, turn))
        if not move:
            passed = self.passed | {self.turn}
            return replace(hand, queue=self.queue[1:], passed=passed, pile=self.pile.after_a_pass())
        return hand._after_playing(move)._without_the_finished()

    def _after_giving(self, cards: Cards) -> "Hand":
        duty, *rest = self.duties
        return replace(self._moving(cards, duty.seat, duty.to), duties=tuple(rest))

    def _after_naming(self, ranks: Cards) -> "Hand":
        """Everyone discards in turn, from whoever named the ranks, and goes out in that order."""
        hand = replace(self, duties=self.duties[1:])
        for seat in (self.turn, *self.seats_after(self.turn)):
            named = tuple(card for card in self.cards[seat] if rank_of(card) in ranks)
            hand = hand._moving(named, seat, None)._without_the_finished()
        return hand

    def _after_playing(self, cards: Cards) -> "Hand":
        seat = self.turn
        outcome = outcome_of(self.rules, self.pile, self.question(cards))
        effects = outcome.effects
        hand = replace(
            self._moving(cards, seat, None),
            pile=outcome.pile,
            opening=None,
            laid=(*self.laid, Laid(seat, cards, outcome)),
            fouled=self.fouled + (seat,) * ("foul" in effects),
            direction=-self.direction if "turns_table" in effects else self.direction,
        )
        hand = replace(hand, duties=hand._duties_for(seat, effects))
        if "clears" in effects:
            return replace(hand, leader=seat, queue=(), skipped=())
        if outcome.ruling.code == "speed_social":
            return hand  # A speed social leaves the top play and the turn as they were.
        return hand._answering(seat, effects.get("skips", 0))

    def _answering(self, seat: Seat, skips: int) -> "Hand":
        """Queue the seats that may answer the play that `seat` has just made."""
        passed = self.passed if self.rules.pass_locks_out else frozenset()
        others = tuple(each for each in self.seats_after(seat) if each not in passed)
        queue = others[skips:]
        if others and not queue and self.cards[seat]:
            queue = (seat, *others)  # A skip is no pass, so the player is back on their own cards.
        return replace(self, leader=seat, queue=queue, passed=passed, skipped=others[:skips])

    def _duties_for(self, seat: Seat, effects: Effects) -> tuple[Duty, ...]:
        """Return the passing, discarding and naming that a play's effects require."""
        duties = []
        if "passes_cards" in effects:
            duties.append(Duty("pass_on", seat, effects["passes_cards"], self.seats_after(seat)[0]))
        if "discards" in effects:
            duties.append(Duty("discard", seat, effects["discards"]))
        if "run_bonus" in effects:
            *earlier, _ = self.laid
            climb = [each for each in earlier if each.outcome.ruling.code != "speed_social"][-2:]
            is_a_fourth = "run_bonus" in climb[-1].outcome.effects
            earners = dict.fromkeys((*(each.seat for each in climb if not is_a_fourth), seat))
            duties += [Duty("discard", each, effects["run_bonus"]) for each in earners]
        if "all_discard" in effects:
            duties.append(Duty("name_ranks", seat, effects["all_discard"]))
        return tuple(duties)

    def _moving(self, cards: Cards, seat: Seat, to: Seat | None) -> "Hand":
        """Move cards from `seat` to the seat `to`, or out of play if `to` is None."""
        held = [*self.cards]
        held[seat] = without(held[seat], cards)
        if to is None:
            return replace(self, cards=tuple(held), gone=self.gone + cards)
        held[to] = in_order(self.rules, held[to] + cards)
        return replace(self, cards=tuple(held))

    def _without_the_finished(self) -> "Hand":
        """Mark the seats with no cards as out, and drop their turns and what they cannot give."""
        done = (*self.out, *self.fouled)
        return replace(
            self,
            out=(*self.out, *(seat for seat in SEATS if not self.cards[seat] and seat not in done)),
            queue=tuple(seat for seat in self.queue if self.cards[seat]),
            duties=tuple(duty for duty in map(self._within_means, self.duties) if duty.count),
        )

    def _within_means(self, duty: Duty) -> Duty:
        """Reduce the number of cards to give so that it fits the player's hand."""
        if duty.task == "name_ranks":
            return duty
        return replace(duty, count=min(duty.count, len(self.cards[duty.seat])))


def question_of(play: Cards, held: Cards, players_left: int) -> Question:
    return Question((), play, last_cards=len(play) == len(held), players_left=players_left)


def without(held: Cards, cards: Cards) -> Cards:
    """Return `held` less one copy of each of `cards`, since jokers and pyramid cards repeat."""
    left = [*held]
    for card in cards:
        left.remove(card)
    return tuple(left)


def in_order(rules: Settings, cards: Cards) -> Cards:
    return tuple(sorted(cards, key=pack_of(rules).index))
