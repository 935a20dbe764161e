"""Inverses of events about the table's rules, and the referee."""

from companion.party.deciding.checks import require_amendable
from companion.party.deciding.draft import Draft
from companion.party.events.rules import OrderReversed, RulesSet
from companion.party.state.game import Game
from companion.party.undo.inverse import reverse


@reverse.register
def _order_reversed(event: OrderReversed, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if (hand.serial, hand.reversed) != (was.hand.serial, event.reversed):
        return False
    draft.add(OrderReversed(was.hand.reversed))
    return True


@reverse.register
def _rules_set(event: RulesSet, draft: Draft, was: Game) -> bool:
    current = draft.game.agreed == event.settings
    if was.agreed.powers_from_start or was.hands_started != draft.game.hands_started:
        require_amendable(draft.game, was.agreed)
    draft.add(RulesSet(was.preset, was.agreed, was.own_name))
    return current
