"""Taking a break, coming back, going home, and changing chairs."""

from companion.common.refusals import NotNow, NotYours
from companion.party.commands.base import AboutOrder, AboutPlayer
from companion.party.events.roster import Seated, StatusChanged
from companion.party.state.players import Status
from companion.party.steps.dealing import around_the_deal, deal_in, deal_out, start_play
from companion.party.steps.draft import Draft
from companion.party.steps.late_exits import late_exit
from companion.party.steps.transitions import sit_in
from companion.party.steps.waiting import require_not_taken_back


class ComingOrGoing(AboutPlayer, frozen=True, kw_only=True):
    dealt: bool | None = None
    """Whether the cards were out when they came or went. Left out, the taps so far say."""

    def is_stale(self, draft: Draft) -> bool:
        """Tell whether it came too late to count.

        One that waited past its hand's end still counts, unless cards have been dealt since. Not
        one made before that hand's deal: the hand has the wrong players, so its sender is told.
        """
        game = draft.game
        just_missed = self.at is not None and self.hand == len(game.past) and not game.hand.players
        return super().is_stale(draft) and not (just_missed and self.dealt is not False)


class Going(ComingOrGoing, frozen=True, kw_only=True):
    late: bool = False
    """If the hand has ended since the tap was made, fix its result instead of offering to."""

    def go(self, draft: Draft, status: Status) -> None:
        require_not_taken_back(draft, StatusChanged(self.player, status))
        held_cards = self.dealt is not False and draft.game.is_in(self.player)
        late = late_exit(draft, self.hand, self.player, "left") if held_cards else None
        if late:
            late.require_consent(draft, str(self.__struct_config__.tag), given=self.late)
        with around_the_deal(draft, self.hand, self.dealt):
            draft.add(StatusChanged(self.player, status))
        if late:
            late.record(draft)


class SitOut(Going, frozen=True, kw_only=True, tag="sit_out"):
    now: bool = True
    """False: they were never dealt into the open hand, so it does not count for them."""
    records = True

    def already_applied(self, draft: Draft) -> bool:
        return draft.game.players[self.player].status == "away" and not self._needs_dealing_out(
            draft
        )

    def decide(self, draft: Draft) -> None:
        status = draft.game.players[self.player].status
        if status == "left" and not self._needs_dealing_out(draft):
            raise NotNow("has_left", "{name} has left.", name=draft.game.name(self.player))
        if status == "in":
            self.go(draft, "away")
        if self._needs_dealing_out(draft):
            deal_out(draft, self.player)

    def _needs_dealing_out(self, draft: Draft) -> bool:
        return not self.now and self.player in draft.game.hand.without_a_finish


class SitIn(ComingOrGoing, frozen=True, kw_only=True, tag="sit_in"):
    now: bool = False
    """True: they hold cards in the open hand."""
    records = True

    def already_applied(self, draft: Draft) -> bool:
        return draft.game.is_in(self.player) and not self._needs_dealing_in(draft)

    def allowed_after_leaving(self, draft: Draft) -> bool:
        return self.player == draft.actor

    def decide(self, draft: Draft) -> None:
        if not draft.game.is_in(self.player):
            with around_the_deal(draft, self.hand, self.dealt):
                sit_in(draft, self.player)
        if self._needs_dealing_in(draft):
            deal_in(draft, self.player)

    def _needs_dealing_in(self, draft: Draft) -> bool:
        hand = draft.game.hand
        without_cards = self.player not in hand.players or self.player in hand.exits.left
        return self.now and bool(hand.players) and without_cards


class DealOut(AboutPlayer, frozen=True, kw_only=True, tag="deal_out"):
    """Say that a player was never dealt into the open hand. They stay in for the next."""

    needs_hand = True
    records = True

    def already_applied(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return bool(hand and hand.players and self.player not in hand.players)

    def decide(self, draft: Draft) -> None:
        start_play(draft)
        if self.player not in draft.game.hand.without_a_finish:
            name = draft.game.name(self.player)
            raise NotNow("not_in_hand", "{name} holds no cards in this hand.", name=name)
        draft.mark_next_as_primary()
        deal_out(draft, self.player)


class RemovePlayer(Going, frozen=True, kw_only=True, tag="remove_player"):
    def already_applied(self, draft: Draft) -> bool:
        """Tell whether they have left. A host may still remove them, since that keeps them out."""
        access, phone = draft.access, draft.access.phone_of(self.player)
        still_welcome = phone not in (None, draft.device) and self.player not in access.removed
        return draft.game.players[self.player].status == "left" and not (
            draft.is_host and still_welcome
        )

    def decide(self, draft: Draft) -> None:
        if self.player != draft.actor and not draft.is_host:
            raise NotYours("hosts_only", "Only a host can remove another player.")
        self.go(draft, "left")


class SetSeating(AboutOrder, frozen=True, kw_only=True, tag="set_seating"):
    records = True

    def already_applied(self, draft: Draft) -> bool:
        return self.order == draft.game.seating

    def decide(self, draft: Draft) -> None:
        self.require_exactly(draft.game, draft.game.seating, optional=draft.game.chairs)
        draft.add(Seated(self.order))
