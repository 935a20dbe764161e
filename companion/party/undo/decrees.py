"""Inverses of events about decrees, and the rounds that they run."""

from companion.party.deciding.checks import require_room_for_decree, require_rule
from companion.party.deciding.draft import Draft
from companion.party.events.decrees import (
    Decreed,
    Reinstated,
    Repealed,
    RightReturned,
    RightUsed,
    RoundSet,
)
from companion.party.events.penalties import PenaltyLifted
from companion.party.state.game import Game
from companion.party.undo.inverse import reverse


@reverse.register
def _decreed(event: Decreed, draft: Draft, was: Game) -> bool:
    standing = event.decree.id not in draft.game.statutes.ended
    draft.add(Repealed(event.decree.id, withdrawn=True))
    for penalty in draft.game.ledger.penalties[len(was.ledger.penalties) :]:
        if penalty.cause.decree == event.decree.id and penalty.lifted != "withdrawn":
            draft.add(PenaltyLifted(penalty.id, "withdrawn"))
    if (round := draft.game.statutes.round) and round.decree == event.decree.id:
        draft.add(RoundSet(None))
    return standing


@reverse.register
def _repealed(event: Repealed, draft: Draft, was: Game) -> bool:
    require_rule("decrees", draft.game.settings.decrees != "off")
    require_room_for_decree(draft.game, had=len(was.decrees))
    draft.add(Reinstated(event.decree))
    return True


@reverse.register
def _right_used(event: RightUsed, draft: Draft, was: Game) -> bool:
    draft.add(RightReturned(event.right))
    return True


@reverse.register
def _round_set(event: RoundSet, draft: Draft, was: Game) -> bool:
    if draft.game.statutes.round != event.round:
        return event.round is not None and event.round.starts is not None
    draft.add(RoundSet(was.statutes.round))
    return True
