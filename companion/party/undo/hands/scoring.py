"""Inverses of hands closing and being corrected."""

from companion.party.deciding.draft import Draft
from companion.party.deciding.transitions import replace_result
from companion.party.events.hands.scoring import HandDropped, HandInserted, HandRemoved, HandScored
from companion.party.events.ranks import RanksChanged
from companion.party.state.game import Game
from companion.party.state.players import among
from companion.party.undo.hands.reopening import reopen_hand
from companion.party.undo.inverse import overtaken, reverse


@reverse.register
def _hand_scored(event: HandScored, draft: Draft, was: Game) -> bool:
    then = was.hand_numbered(event.hand)
    now = draft.game.same_hand(then)
    if not (then and now) or now.result != event.result:
        raise overtaken()
    if then.result:
        replace_result(draft, now.number, then.result)
        ranks, order = draft.game.ranks, then.result.order
        # An upset that kept this fix from the ranks may have been undone since.
        if ranks.follow(now.number) and among(ranks.everyone, order) != order:
            draft.add(RanksChanged("hand", ranks.corrected(order)))
    elif now.number < draft.game.match.first_hand:
        raise overtaken()
    else:
        reopen_hand(draft, now.number)
    return True


@reverse.register
def _hand_inserted(event: HandInserted, draft: Draft, was: Game) -> bool:
    game, number = draft.game, event.hand or was.hand.number
    is_latest = len(game.past) == len(was.past) + 1 and game.hand.serial == was.hand.serial
    if not is_latest or game.past[number - 1].result != event.result or game.ranks.hand == number:
        return False
    if game.match.number != was.match.number or game.past[number - 1].entered != event.at:
        return False
    draft.add(HandRemoved(event.hand))
    return True


@reverse.register
def _hand_dropped(event: HandDropped, draft: Draft, was: Game) -> bool:
    reopen_hand(draft, event.hand)
    return True
