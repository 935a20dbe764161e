"""Inverses of events about ranks that change without a hand being played."""

from msgspec.structs import replace

from companion.common.refusals import NotNow
from companion.party.deciding.draft import Draft
from companion.party.events.ranks import JestersShown, RanksChanged, Voted
from companion.party.state.game import Game
from companion.party.state.players import among
from companion.party.undo.inverse import reverse


@reverse.register
def _ranks_changed(event: RanksChanged, draft: Draft, was: Game) -> bool:
    now, made = draft.game.ranks, event.ranks
    same_order = among(now.order, made.order) == among(made.order, now.order)
    if (now.term, now.earned) != (made.term, made.earned) or not same_order:
        return False
    if was.ranks.term < now.term and draft.game.statutes.ruled_in(now.term):
        raise NotNow(
            "too_late", "There has been a ruling since. Undo that first, or fix the result."
        )
    votes = was.ranks.votes
    if (now.term, now.president) == (was.ranks.term, was.ranks.president) and now != made:
        votes = among(now.votes, was.ranks.order)
    ranks = replace(was.ranks, votes=votes)
    then = was.hand_numbered(ranks.hand)
    if followed := draft.game.same_hand(then):
        ranks = replace(ranks, hand=followed.number)
    if followed and followed.result and then and followed.result != then.result and not ranks.upset:
        ranks = ranks.corrected(followed.result.order)  # The hand has been fixed since.
    draft.add(RanksChanged("undo", ranks))
    return True


@reverse.register
def _voted(event: Voted, draft: Draft, was: Game) -> bool:
    ranks = draft.game.ranks
    same_vote = (ranks.term, ranks.president) == (was.ranks.term, was.ranks.president)
    if not same_vote or event.player not in ranks.order:
        return False
    current = (event.player in ranks.votes) == event.impeach
    draft.add(Voted(event.player, not event.impeach))
    return current


@reverse.register
def _jesters_shown(event: JestersShown, draft: Draft, was: Game) -> bool:
    return draft.game.hand.serial == was.hand.serial
