"""Taking a break, coming back, going home, and changing chairs."""

from companion.party.commands.base import AboutOrder, AboutPlayer
from companion.party.draft import Draft
from companion.party.events.people import Seated, StatusChanged
from companion.party.moves import deal_in, deal_out, sit_in
from companion.rules.refusals import NotNow, NotYours


class SitOut(AboutPlayer, frozen=True, kw_only=True, tag="sit_out"):
    now: bool = True
    """False: they were never dealt into the hand in play, so it does not count for them."""
    records = True

    def is_so(self, draft: Draft) -> bool:
        return draft.game.players[self.player].status == "away"

    def decide(self, draft: Draft) -> None:
        if not draft.game.is_in(self.player):
            raise NotNow("has_left", "{name} has left.", name=draft.game.name(self.player))
        draft.add(StatusChanged(self.player, "away"))
        if not self.now and self.player in draft.game.hand.holding:
            deal_out(draft, self.player)


class SitIn(AboutPlayer, frozen=True, kw_only=True, tag="sit_in"):
    now: bool = False
    """True: they hold cards in the hand in play."""
    records = True

    def is_so(self, draft: Draft) -> bool:
        return draft.game.is_in(self.player) and not self._needs_dealing_in(draft)

    def open_to_leaver(self, draft: Draft) -> bool:
        return self.player == draft.actor

    def decide(self, draft: Draft) -> None:
        if not draft.game.is_in(self.player):
            sit_in(draft, self.player)
        if self._needs_dealing_in(draft):
            deal_in(draft, self.player)

    def _needs_dealing_in(self, draft: Draft) -> bool:
        hand = draft.game.hand
        without_cards = self.player not in hand.players or self.player in hand.exits.left
        return self.now and hand.in_play and without_cards


class RemovePlayer(AboutPlayer, frozen=True, kw_only=True, tag="remove_player"):
    def is_so(self, draft: Draft) -> bool:
        return draft.game.players[self.player].status == "left"

    def decide(self, draft: Draft) -> None:
        if self.player != draft.actor and not draft.is_host:
            raise NotYours("hosts_only", "Only a host can remove another player.")
        draft.add(StatusChanged(self.player, "left"))


class SetSeating(AboutOrder, frozen=True, kw_only=True, tag="set_seating"):
    records = True

    def is_so(self, draft: Draft) -> bool:
        return self.order == draft.game.seating

    def decide(self, draft: Draft) -> None:
        self.require_exactly(draft.game, draft.game.seating, optional=draft.game.chairs)
        draft.add(Seated(self.order))
