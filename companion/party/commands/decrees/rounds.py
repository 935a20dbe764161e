"""Commands about rounds: a Waterfall or a Chain of Command, which every screen shows."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from companion.common.refusals import Malformed, NotNow
from companion.party.commands.base import Command
from companion.party.deciding.checks import (
    decree_in_force,
    require_binding,
    require_player,
    require_ruler,
)
from companion.party.deciding.draft import Draft
from companion.party.deciding.penalising import penalise
from companion.party.events.decrees import RoundSet
from companion.party.state.decrees import ROUND_LEAD_IN_MS, Round
from companion.party.state.ledger import Cause
from companion.party.state.players import Order, among
from companion.party.state.powers import binds


class CallRound(Command, frozen=True, kw_only=True, tag="call_round"):
    """Call a Waterfall, or a Chain of Command that goes in `order`."""

    decree: str
    order: Annotated[Order, Meta(max_length=20)] = ()

    def already_applied(self, draft: Draft) -> bool:
        round = draft.game.round
        return (
            round is not None and round.decree == self.decree and round.is_running(draft.context.at)
        )

    def decide(self, draft: Draft) -> None:
        game, caller = draft.game, require_player(draft)
        decree = decree_in_force(game, self.decree)
        if decree.effect == "waterfall":
            require_ruler(draft)
            order = game.ranks.order
        elif decree.effect == "chain":
            order = among(tuple(dict.fromkeys(self.order)), game.seating)
            if not order:
                raise Malformed("bad_order", "A Chain of Command needs at least one player.")
        else:
            raise NotNow("not_a_round", "That decree is not run on screen.")
        require_binding(game, decree)
        if game.round and game.round.is_running(draft.context.at):
            # Translators: "the one" is a Waterfall or a Chain of Command.
            raise NotNow("round_running", "Wait for the one that is running to end.")
        round = Round(decree.id, caller, order, game.ranks.term, starts=None)
        if caller == draft.powers.ruler:
            _start(draft, round)
        else:
            draft.add(RoundSet(round))


class AnswerRound(Command, frozen=True, kw_only=True, tag="answer_round"):
    """Approve or refuse a Chain of Command.

    It takes whoever holds the power, though its caller may withdraw it.
    """

    approve: bool

    def already_applied(self, draft: Draft) -> bool:
        round = draft.game.round
        return round.is_running(draft.context.at) and self.approve if round else not self.approve

    def decide(self, draft: Draft) -> None:
        round = draft.game.round
        if round is None or round.starts is not None:
            raise NotNow("not_a_round", "Nobody is asking for a Chain of Command.")
        if self.approve or draft.actor != round.caller:
            require_ruler(draft)
        if self.approve:
            _start(draft, replace(round, order=among(round.order, draft.game.seating)))
        else:
            draft.add(RoundSet(None))


def _start(draft: Draft, round: Round) -> None:
    decree = decree_in_force(draft.game, round.decree)
    bound = [player for player in round.order if binds(draft.game, decree, player)]
    draft.add(RoundSet(replace(round, starts=draft.context.at + ROUND_LEAD_IN_MS)))
    penalise(draft, Cause("round", decree=decree.id), dict.fromkeys(bound, 1))
