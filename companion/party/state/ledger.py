"""Every penalty that has been given, and each player's choice of drink."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import takewhile
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace
from pyrsistent import pvector
from pyrsistent.typing import PVector

from companion.party.state.glass import Choice
from companion.party.state.players import PlayerId

Offence = Literal["pass", "skip", "touch", "early_touch", "slow_deal"]
Reason = Literal[
    "breach", "given", "payback", "rank", "social", "dead_pile", "round", "forfeit", Offence
]
Lifting = Literal["waived", "withdrawn"]

WAIVABLE: tuple[Reason, ...] = ("breach", "touch", "early_touch", "slow_deal")
LOW_PLACES: tuple[Reason, ...] = ("rank", "forfeit")
FROM_PLAY: tuple[Reason, ...] = ("pass", "skip", "social", "dead_pile")
LATEST = 1000
"""How many penalties `latest_owed` looks at: more than a full table gives in two hands."""


class Cause(Struct, frozen=True, omit_defaults=True):
    reason: Reason
    giver: PlayerId | None = None
    decree: str | None = None
    hand: int | None = None
    """The hand whose end or deal brought the penalty."""
    forfeit: str | None = None
    """A key of the usual forfeits, or the table's own words."""
    rule: str | None = None
    """The text of the table's own rule that was broken, for a breach that is not of a decree."""

    @property
    def is_for_a_low_place(self) -> bool:
        """Whether a hand's end brought the penalty, which then belongs to that hand."""
        return self.reason in LOW_PLACES


class PenaltyGiven(Struct, frozen=True):
    player: PlayerId
    sips: int
    marks: int

    @property
    def count(self) -> int:
        return self.sips + self.marks


class Penalty(Struct, frozen=True):
    id: int
    """The penalty's index in the ledger."""
    cause: Cause
    award: PenaltyGiven
    term: int
    match: int
    hand: int
    """The hand of that match in which the penalty was given, counting from 1."""
    during: int | None
    """The serial of the hand that was in play when the penalty was given, if one was."""
    lifted: Lifting | None = None
    returned: bool = False
    declined: bool = False
    """Whether the player declined it. This is private: nothing the table sees may depend on it."""

    @property
    def is_owed(self) -> bool:
        """Whether the penalty stands and its player has not declined it."""
        return not (self.lifted or self.declined)


class Ledger(Struct, frozen=True, dict=True):
    penalties: PVector[Penalty] = field(default_factory=pvector)
    """Every penalty, oldest first, in a persistent vector so that adding one copies no others."""
    counts: Mapping[PlayerId, int] = {}
    """How many penalties each player has had, declined ones included. Everyone may see this."""
    totals: Mapping[PlayerId, PenaltyGiven] = {}
    """Each player's sips and marks, without those that they declined."""
    choices: Mapping[PlayerId, Choice] = {}

    def choice_of(self, player: PlayerId) -> Choice:
        return self.choices.get(player, Choice())

    def total_of(self, player: PlayerId) -> PenaltyGiven:
        return self.totals.get(player, PenaltyGiven(player, 0, 0))

    def sips_since(self, term: int) -> Counter[PlayerId]:
        """Count each player's sips in `term`.

        Later terms count too, so that undoing a hand's end does not make room for more sips.
        """
        sips: Counter[PlayerId] = Counter()
        for each in self.penalties:
            if each.term >= term and each.is_owed:
                sips[each.award.player] += each.award.sips
        return sips

    @cached_property
    def latest_owed(self) -> Mapping[PlayerId, list[Penalty]]:
        """Each player's penalties that are owed, oldest first, from the party's last `LATEST`."""
        owed: dict[PlayerId, list[Penalty]] = {}
        for each in self.penalties[-LATEST:]:
            if each.is_owed:
                owed.setdefault(each.award.player, []).append(each)
        return owed

    def has(self, reason: Reason, hand: int) -> bool:
        return any(
            (each.cause.reason, each.cause.hand) == (reason, hand) and each.lifted != "withdrawn"
            for each in self.penalties
        )

    def has_call_during(self, serial: int) -> bool:
        """Return whether a pass, a skip or a social was called in the hand with this serial."""
        latest = (self.penalties[index] for index in reversed(range(len(self.penalties))))
        return any(
            each.cause.reason in FROM_PLAY and not each.lifted
            for each in takewhile(lambda each: each.during == serial, latest)
        )

    def returnable_by(self, player: PlayerId) -> list[Penalty]:
        return [
            each
            for each in self.penalties
            if each.award.player == player
            and each.cause.giver not in (None, player)
            and each.cause.reason in ("breach", "given", "payback")
            and not each.lifted
            and not each.returned
        ]

    def renumbering(self, match: int, first: int, first_in_match: int, by: int) -> "Ledger":
        """Add `by` to the hand numbers of the penalties from hand `first` onwards."""
        penalties = self.penalties
        for each in self.penalties:
            if each.match == match and each.hand >= first_in_match:
                penalties = penalties.set(each.id, replace(each, hand=each.hand + by))
            if each.cause.hand and each.cause.hand >= first:
                cause = replace(each.cause, hand=each.cause.hand + by)
                penalties = penalties.set(each.id, replace(penalties[each.id], cause=cause))
        return replace(self, penalties=penalties)

    def writing(self, penalty: Penalty) -> "Ledger":
        """Add a penalty, or replace the one with its id."""
        player = penalty.award.player
        total, count = self.total_of(player), self.counts.get(player, 0)
        sips, marks = total.sips, total.marks
        old = self.penalties[penalty.id] if penalty.id < len(self.penalties) else None
        for sign, each in ((-1, old), (1, penalty)):
            if each and not each.lifted:
                count += sign * each.award.count
            if each and each.is_owed:
                sips, marks = sips + sign * each.award.sips, marks + sign * each.award.marks
        return replace(
            self,
            penalties=self.penalties.set(penalty.id, penalty),
            counts={**self.counts, player: count},
            totals={**self.totals, player: PenaltyGiven(player, sips, marks)},
        )
