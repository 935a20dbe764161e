"""Commands that are each player's own business: what they drink, and what they decline."""

from msgspec import UNSET, UnsetType

from companion.common.refusals import Malformed, NotYours
from companion.party.commands.base import Command, Number
from companion.party.commands.penalties.calls import AboutPenalty
from companion.party.deciding.checks import require_player
from companion.party.deciding.draft import Draft
from companion.party.events.penalties import DrinkChosen, PenaltyLifted
from companion.party.state.glass import Choice, Drink


class SetDrink(Command, frozen=True, kw_only=True, tag="set_drink"):
    """Say what is in one's own glass: `none`, `soft`, or `alcohol`, which needs `of_age: true`.

    `driving: true` sets `none`. Only the phone that said so can take it back, and a host's answer
    lasts the night. A null `limit` lifts the limit.
    """

    drink: Drink
    of_age: bool = False
    driving: bool | None = None
    limit: Number | UnsetType | None = UNSET
    never_stale = True
    uses_spare_room = True

    def already_applied(self, draft: Draft) -> bool:
        old = draft.game.ledger.choice_of(draft.actor or "")
        # A player's choice is private, so the reply to a host must not depend on what it is.
        return self._choice(old) == old and self.acting_as is None

    def allowed_after_leaving(self, draft: Draft) -> bool:
        return True

    def decide(self, draft: Draft) -> None:
        player = require_player(draft)
        old = draft.game.ledger.choice_of(player)
        new = self._choice(old)
        unsays_it = old.driving and not new.driving and draft.device != draft.access.drivers[player]
        if unsays_it or (old.earlier.driving and new.drink != "none"):
            # The sentence gives no reason, because the sender may have no right to know it.
            raise NotYours(
                "driving",
                "{name} takes marks tonight, and this device cannot change that.",
                name=draft.game.name(player),
            )
        draft.add(DrinkChosen(player, new))

    def _choice(self, old: Choice) -> Choice:
        limit = old.limit if self.limit is UNSET else self.limit
        if self.driving or (self.driving is None and old.driving and self.drink == "none"):
            return Choice("none", driving=True, limit=limit, asked=True, earlier=old.earlier)
        if self.drink == "alcohol" and not self.of_age:
            raise Malformed("not_of_age", "Alcohol needs a confirmation of legal drinking age.")
        return Choice(self.drink, limit=limit, asked=True, earlier=old.earlier)


class Decline(AboutPenalty, frozen=True, kw_only=True, tag="decline"):
    """Decline one's own penalty, or that of a player with no phone."""

    uses_spare_room = True

    def already_applied(self, draft: Draft) -> bool:
        # Only a device that may know of a decline is told that there has been one.
        penalty = self.named(draft.game)
        is_known = penalty.declined and draft.party.may_see(draft.device, penalty)
        return is_known or super().already_applied(draft)

    def allowed_after_leaving(self, draft: Draft) -> bool:
        return True

    def decide(self, draft: Draft) -> None:
        player = self.named(draft.game).award.player
        if player != draft.actor and draft.access.phone_of(player):
            raise NotYours(
                "has_a_phone",
                "{name} has a phone, and declines on it.",
                name=draft.game.name(player),
            )
        draft.add(PenaltyLifted(self.penalty, "declined"))
