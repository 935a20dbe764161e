"""Opens a closed hand again, unless something since then depends on its end."""

from companion.common.refusals import NotNow
from companion.party.deciding.draft import Draft
from companion.party.deciding.penalising import penalise_low_places
from companion.party.events.hands.scoring import HandReopened
from companion.party.events.ranks import RanksChanged
from companion.party.events.roster import Seated
from companion.party.state.game import Game
from companion.party.state.players import among
from companion.party.state.seating import order_by_points


def can_reopen(game: Game, number: int) -> bool:
    ending = game.match.ending
    return (
        number == len(game.past) >= game.match.first_hand
        and game.past[-1].entered is None
        and not game.hand.in_play
        and not (ending and ending.called)
        and game.ranks.term <= game.past[-1].ranks.term + 1
        and not game.statutes.ruled_in(game.past[-1].ranks.term + 1)
    )


def reopen_hand(draft: Draft, number: int) -> None:
    if not can_reopen(draft.game, number):
        raise NotNow("too_late", "Play has moved on from that hand. Fix it under Scores instead.")
    closed, by_points = draft.game.past[-1], bool(order_by_points(draft.game))
    draft.add(HandReopened(number))
    penalise_low_places(draft, draft.game.hand)
    if draft.game.ranks.term != closed.ranks.term:
        draft.add(RanksChanged("undo", closed.ranks))
    moved = among(draft.game.chairs, closed.seating) != closed.seating
    if moved and (by_points or closed.settings.seating == "by_rank"):
        draft.add(Seated(closed.seating, closed.movers))
