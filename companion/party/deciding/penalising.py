"""Awards penalties. Every one passes through `award`, so that nobody is made to drink."""

from collections import Counter
from collections.abc import Mapping
from itertools import starmap

from companion.party.deciding.draft import Draft
from companion.party.events.penalties import Penalised, PenaltyLifted
from companion.party.state.game import Game
from companion.party.state.hand import Hand
from companion.party.state.ledger import LOW_PLACES, Cause, Penalty, PenaltyGiven, Reason
from companion.party.state.players import PlayerId
from companion.rules.penalties import FORFEITS, rank_penalty


def award(game: Game, counts: Mapping[PlayerId, int]) -> tuple[PenaltyGiven, ...]:
    """Split each player's penalties into sips and marks.

    A penalty is a sip only if the table plays with drinks, the player chose one, and no limit is
    hit.
    """
    ledger, settings = game.ledger, game.settings
    this_term = ledger.sips_since(game.ranks.term) if settings.drinks else Counter()

    def split(player: PlayerId, count: int) -> PenaltyGiven:
        choice = ledger.choice_of(player)
        if not settings.drinks or choice.drink == "none":
            return PenaltyGiven(player, sips=0, marks=count)
        room = settings.hand_cap - this_term[player]
        if choice.lowest_limit is not None:
            room = min(room, choice.lowest_limit - ledger.total_of(player).sips)
        sips = max(0, min(count, room))
        return PenaltyGiven(player, sips, count - sips)

    return tuple(starmap(split, counts.items()))


def penalise(draft: Draft, cause: Cause, counts: Mapping[PlayerId, int]) -> None:
    if counts:
        draft.add(Penalised(cause, award(draft.game, counts)))


def penalise_low_places(draft: Draft, hand: Hand) -> None:
    """Bring a hand's penalties into line with its result. Any that are still due stay as they are.

    Call this once the hand's term has opened, for its penalties count in that term.
    """
    game, order = draft.game, hand.result.order if hand.result else ()
    due: dict[tuple[Reason, PlayerId], int] = {
        ("rank", player): count
        for place, player in enumerate(order, 1)
        if (count := rank_penalty(hand.settings, place, len(order)))
    }
    if order and hand.settings.forfeit_after:
        last_places = sum(each.result.order[-1] == order[-1] for each in game.past if each.result)
        if last_places % hand.settings.forfeit_after == 0:
            due["forfeit", order[-1]] = 0
    for penalty in _for_low_places(game, hand.number):
        key = penalty.cause.reason, penalty.award.player
        if penalty.lifted:
            continue
        if due.get(key) == penalty.award.count:
            del due[key]
        else:
            draft.add(PenaltyLifted(penalty.id, "withdrawn"))
    for reason in LOW_PLACES:
        counts = {
            player: count
            for (why, player), count in due.items()
            if why == reason and game.is_in(player)
        }
        forfeits = hand.settings.forfeits or [*FORFEITS]
        forfeit = draft.context.rng.choice(forfeits) if reason == "forfeit" else None
        penalise(draft, Cause(reason, hand=hand.number, forfeit=forfeit), counts)
    _decline_again(draft, hand.number)


def _decline_again(draft: Draft, hand: int) -> None:
    """Keep a penalty for a low place declined when an undo or a fix has given it afresh."""
    declined = set()
    for penalty in _for_low_places(draft.game, hand):
        key = penalty.cause.reason, penalty.award.player
        if penalty.declined:
            declined.add(key)
        elif key in declined and not penalty.lifted:
            draft.add(PenaltyLifted(penalty.id, "declined"))


def _for_low_places(game: Game, hand: int) -> list[Penalty]:
    return [
        each
        for each in game.ledger.penalties
        if each.cause.hand == hand and each.cause.is_for_a_low_place
    ]
