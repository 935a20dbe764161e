"""Runs practice matches: it deals them, moves the bots, and saves before it answers."""

from contextlib import suppress
from datetime import UTC, datetime
from secrets import token_hex

from msgspec import Struct
from msgspec.structs import replace

from companion.common.refusals import NotFound, NotNow
from companion.common.scheduling import Pause
from companion.party.state.access import Device
from companion.party.state.players import tidy_name
from companion.practice.bots import Level
from companion.practice.hand import Cards
from companion.practice.match import Match, Position, after_yours, played_on, position_of, resumed
from companion.practice.setup import STANDARD, YOU, practising
from companion.rules.settings import Settings
from companion.services.clock import now
from companion.store import practice
from companion.store.practice import Saved, Score, Slot
from companion.store.storage import ConflictError, Storage
from companion.views.practice.asking import Ask, ask_of
from companion.views.practice.commentary import Remark, lines_before
from companion.views.practice.frames import Frame, frame_of
from companion.views.practice.hints import Hint, hint_for
from companion.views.practice.results import Result, result_of

LEADERBOARD_LENGTH = 10


class Leaderboard(Struct):
    day: str
    scores: list[Score]
    players: int


class Scene(Struct):
    """A reply to the practice page: the moves to show, and the question or result that follows."""

    match: str
    step: int
    earlier: list[Remark] | None
    """The commentary on the hand so far, or None if the page already has it."""
    frames: list[Frame]
    ask: Ask | None
    result: Result | None
    leaderboard: Leaderboard | None


def day_of(at: int) -> str:
    """Return the UTC date, in ISO form, of a time in milliseconds."""
    return datetime.fromtimestamp(at / 1000, UTC).date().isoformat()


class PracticeService:
    """The practice matches of one device."""

    def __init__(self, storage: Storage, device: Device, pause: Pause) -> None:
        self._storage, self._device, self._pause = storage, device, pause

    def saved(self, slot: Slot) -> Saved | None:
        return practice.load(self._storage, self._device, slot)

    def under_way(self, slot: Slot) -> Match | None:
        """Return the saved match of this kind, unless there is none or it is over."""
        saved = self.saved(slot)
        return saved.match if saved and not resumed(saved.match, self._pause).is_over else None

    def start(
        self, level: Level, table: Settings, title: str | None, *, replacing: bool = False
    ) -> None:
        """Start a free match with the card rules of `table`."""
        self._begin("free", Match(practising(table), level, token_hex(16), title=title), replacing)

    def start_daily(self, name: str, *, replacing: bool = False) -> None:
        """Start today's Daily match, unless it is already under way.

        A restart would let the player make the attempt that counts after seeing the cards.
        """
        day, match = day_of(now()), self.under_way("daily")
        if match and match.day == day:
            return
        seed = practice.seed_of(self._storage, day, token_hex(16))
        self._begin(
            "daily", Match(STANDARD, "medium", seed, day=day, name=tidy_name(name)), replacing
        )

    def resume(self, slot: Slot) -> Scene:
        """Return the saved match as it stands at the player's next choice."""
        saved = self._existing(slot)
        position = resumed(saved.match, self._pause)
        return self._scene(saved.step, [position], lines_before(position, self._pause))

    def move(self, slot: Slot, step: int, cards: Cards) -> Scene:
        """Make the player's move and the bots' replies, save them, and return the scene.

        If `step` is not the saved step, the move was already made, here or in another tab, and the
        match is returned as it stands.
        """
        saved = self._existing(slot)
        if step == saved.step:
            positions = [
                *played_on(after_yours(resumed(saved.match, self._pause), cards), self._pause)
            ]
            with suppress(ConflictError):
                self._save(slot, step + 1, positions[-1])
                return self._scene(step + 1, positions, None if positions[0].before else [])
        return self.resume(slot)

    def hint(self) -> Hint:
        """Suggest a move in the free match. The Daily match is a contest, so it has no hints."""
        position = resumed(self._existing("free").match, self._pause)
        if position.hand.is_over:
            raise NotNow("illegal_move", "This hand is over.")
        return hint_for(position, self._pause)

    def leaderboard(self, day: str) -> Leaderboard:
        found = practice.leaderboard(self._storage, day, self._device, LEADERBOARD_LENGTH)
        return Leaderboard(day, *found)

    def _existing(self, slot: Slot) -> Saved:
        if saved := self.saved(slot):
            return saved
        raise NotFound("no_such_match", "That match is gone. Start another, with cookies allowed.")

    def _begin(self, slot: Slot, match: Match, replacing: bool) -> None:
        if not replacing and self.under_way(slot):
            raise NotNow("match_under_way", "You have a match under way. A new one replaces it.")
        saved, match = self.saved(slot), replace(match, id=token_hex(8))
        with suppress(ConflictError):  # A second tap on Start has already saved a match.
            self._save(slot, saved.step + 1 if saved else 1, position_of(match))

    def _save(self, slot: Slot, step: int, position: Position) -> None:
        points = position.points[YOU] if position.match.day and position.is_over else None
        practice.save(self._storage, self._device, slot, Saved(step, position.match), now(), points)

    def _scene(self, step: int, positions: list[Position], earlier: list[Remark] | None) -> Scene:
        frames, last = [], positions[-1]
        for position in positions:
            frames.append(frame_of(position))
            self._pause()
        day = last.match.day
        board = self.leaderboard(day) if day and last.is_over else None
        return Scene(
            last.match.id,
            step,
            earlier,
            frames,
            ask_of(last.hand, self._pause),
            result_of(last),
            board,
        )
