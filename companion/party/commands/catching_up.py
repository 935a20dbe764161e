"""For tables that lose track: a whole hand at once, a correction, or just the ranks."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.party.checks import require_enough, require_match_on
from companion.party.commands.base import AboutOrder
from companion.party.draft import Draft
from companion.party.events.play import HandRevised
from companion.party.events.table import RanksChanged
from companion.party.game import Game
from companion.party.hand import Hand, Mishap
from companion.party.moves import (
    deal_again,
    draw,
    drop_hand_in_play,
    finish_hand,
    rescore,
    start_play,
)
from companion.party.players import Order, PlayerId, among, inserted
from companion.party.ranks import Ranks
from companion.rules.deal import MOST_PLAYERS
from companion.rules.refusals import NotNow, NotYours


class RecordHand(AboutOrder, frozen=True, kw_only=True, tag="record_hand"):
    needs_hand = True
    records = True

    def is_so(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        if hand is None or hand.result is None:
            return False
        return self.order in (hand.result.order, among(hand.result.order, hand.seating))

    def decide(self, draft: Draft) -> None:
        start_play(draft)
        game, hand = draft.game, draft.game.hand
        stayed = [each for each in hand.players if each not in hand.exits.left]
        self.require_exactly(game, among(game.seating, stayed), (*game.seating, *hand.players))
        order = self._with_leavers(hand)
        if len(order) > MOST_PLAYERS:
            raise NotNow("table_full", "A hand has up to {most} players.", most=MOST_PLAYERS)
        if len(order) > len(hand.players):
            draft.add(HandRevised(among(game.chairs, order), hand.exits))
        draft.end_preamble()
        finish_hand(draft, order, _still_explaining(hand.exits.mishaps, hand.order_so_far, order))

    def _with_leavers(self, hand: Hand) -> Order:
        """Whoever has gone home and was left out keeps the finish that they had."""
        order = self.order
        for place, player in enumerate(hand.exits.out, 1):
            if player not in order:
                order = inserted(order, player, place)
        return (*order, *(each for each in hand.exits.mishaps if each not in order))


class CorrectHand(AboutOrder, frozen=True, kw_only=True, tag="correct_hand"):
    needs_hand = True
    records = True

    def is_so(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return hand is not None and self.order == (
            hand.result.order if hand.result else hand.exits.out
        )

    def is_stale(self, game: Game) -> bool:
        return not game.match.first_hand <= (self.hand or 0) <= game.shown_hand

    def decide(self, draft: Draft) -> None:
        game, hand = draft.game, draft.game.hand_numbered(self.hand)
        if hand is game.hand and hand.exits.out:
            self._reorder_finishers(draft, hand)
            return
        if hand is None or hand.result is None:
            raise NotNow("no_result", "That hand has no result to fix.")
        if hand is not game.last_scored and not draft.is_host:
            raise NotYours("hosts_only", "Only a host can fix a hand before the last one.")
        self.require_exactly(game, hand.result.order)
        mishaps = _still_explaining(hand.result.mishaps, hand.result.order, self.order)
        rescore(draft, hand, self.order, mishaps)

    def _reorder_finishers(self, draft: Draft, hand: Hand) -> None:
        fallen = hand.exits.fallen
        self.require_exactly(draft.game, hand.exits.out, optional=(fallen,) if fallen else ())
        exits = replace(hand.exits, out=self.order, fallen=None if fallen in self.order else fallen)
        draft.add(HandRevised(hand.players, exits))


class SetRanks(AboutOrder, frozen=True, kw_only=True, tag="set_ranks"):
    drawn: bool | None = None
    """Whether this is the cut for first ranks. Left out, it is if the table is waiting for one."""
    needs_hand = True
    records = True

    def is_so(self, draft: Draft) -> bool:
        game, hand = draft.game, draft.game.hand_numbered(self.hand)
        nothing_to_drop = hand is not None and not hand.result and not game.hand.in_play
        same = (game.ranks.order, game.ranks.earned) == (self.order, not self._is_draw(game))
        return nothing_to_drop and same and bool(self.order)

    def decide(self, draft: Draft) -> None:
        game = draft.game
        require_match_on(game)
        require_enough(game.seating)
        self.require_exactly(game, game.seating)
        if self._is_draw(game):
            draw(draft, self.order)
            return
        drop_hand_in_play(draft)
        deal_again(draft)
        draft.end_preamble()
        draft.add(RanksChanged("set", Ranks(self.order, earned=True, term=game.ranks.term + 1)))

    def _is_draw(self, game: Game) -> bool:
        return game.may_draw if self.drawn is None else self.drawn


def _still_explaining(
    mishaps: Mapping[PlayerId, Mishap], old: Order, new: Order
) -> dict[PlayerId, Mishap]:
    """A foul or a fall still explains a place only if that place, from the bottom, is the same."""
    pairs = zip(reversed(old), reversed(new), strict=False)
    unmoved = {then for then, now in pairs if then == now}
    return {player: mishap for player, mishap in mishaps.items() if player in unmoved}
