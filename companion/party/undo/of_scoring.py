"""Inverses of hands, matches and the party ending."""

from companion.party.draft import Draft
from companion.party.events import nights, scoring
from companion.party.game import Game
from companion.party.undo.inverse import overtaken, reverse
from companion.party.undo.reopening import reopen_hand


@reverse.register
def _hand_scored(event: scoring.HandScored, draft: Draft, was: Game) -> bool:
    now, then = draft.game.hand_numbered(event.hand), was.hand_numbered(event.hand)
    if not now or now.result != event.result or event.hand < draft.game.match.first_hand:
        raise overtaken()
    if then and then.result:
        draft.add(scoring.HandScored(event.hand, then.result))
    else:
        reopen_hand(draft, event.hand)
    return True


@reverse.register
def _hand_dropped(event: scoring.HandDropped, draft: Draft, was: Game) -> bool:
    reopen_hand(draft, event.hand)
    return True


@reverse.register
def _match_ended(event: scoring.MatchEnded, draft: Draft, was: Game) -> bool:
    if not event.called or was.over:
        return True  # The totals ended it, and the totals will say whether it stays ended.
    if not draft.game.over or draft.game.match.number != was.match.number:
        return False
    draft.add(scoring.MatchReopened())
    return True


@reverse.register
def _match_started(event: scoring.MatchStarted, draft: Draft, was: Game) -> bool:
    game = draft.game
    if game.match != event.fold(was).match or game.hands_started != was.hands_started:
        return False
    if any(decree.match == game.match.number for decree in game.decrees):
        return False
    draft.add(scoring.MatchWithdrawn())
    return True


@reverse.register
def _party_ended(event: nights.PartyEnded, draft: Draft, was: Game) -> bool:
    draft.add(nights.PartyResumed())
    return True
