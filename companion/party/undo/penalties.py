"""Inverses of events about penalties and drinks."""

from msgspec.structs import astuple

from companion.party.deciding.draft import Draft
from companion.party.deciding.penalising import award
from companion.party.events.penalties import (
    Penalised,
    PenaltyLifted,
    PenaltyRestored,
    PenaltyReturned,
)
from companion.party.state.game import Game
from companion.party.state.ledger import PenaltyGiven
from companion.party.undo.inverse import overtaken, reverse


@reverse.register
def _penalised(event: Penalised, draft: Draft, was: Game) -> bool:
    first = len(was.ledger.penalties)
    for penalty in draft.game.ledger.penalties[first : first + len(event.awards)]:
        if penalty.returned:
            raise overtaken()
        draft.add(PenaltyLifted(penalty.id, "withdrawn"))
    return True


@reverse.register
def _penalty_lifted(event: PenaltyLifted, draft: Draft, was: Game) -> bool:
    penalty = draft.game.ledger.penalties[event.penalty]
    if penalty.lifted != event.how:  # A decline sets no `lifted`, and so is never undone.
        return False
    # A sip may have to come back as a mark, but a mark never comes back as a sip.
    player, sips, marks = astuple(penalty.award)
    (again,) = award(draft.game, {player: sips})
    draft.add(PenaltyRestored(penalty.id, PenaltyGiven(player, again.sips, again.marks + marks)))
    return True


@reverse.register
def _penalty_returned(event: PenaltyReturned, draft: Draft, was: Game) -> bool:
    draft.add(PenaltyReturned(event.penalty, returned=False))
    return True
