"""Awarding penalties. Every one passes through `award`, which keeps the promise about drinks."""

from collections.abc import Mapping

from companion.party.draft import Draft
from companion.party.events.penalties import Penalised, PenaltyLifted
from companion.party.game import Game
from companion.party.hand import Hand
from companion.party.ledger import Award, Cause
from companion.party.players import PlayerId
from companion.rules.penalties import FORFEITS, rank_penalty


def award(game: Game, player: PlayerId, count: int) -> Award:
    """Nobody is made to drink: a sip needs the table's rule, the player's choice, and room."""
    ledger, choice = game.ledger, game.ledger.choice_of(player)
    if not game.settings.drinks or choice.drink == "none":
        return Award(player, sips=0, marks=count)
    room = game.settings.hand_cap - ledger.sips_since(game.ranks.term, player)
    if choice.limit is not None:
        room = min(room, choice.limit - ledger.total_of(player).sips)
    sips = max(0, min(count, room))
    return Award(player, sips, count - sips)


def penalise(draft: Draft, cause: Cause, counts: Mapping[PlayerId, int]) -> None:
    awards = tuple(award(draft.game, player, count) for player, count in counts.items())
    if awards:
        draft.add(Penalised(cause, awards))


def penalise_low_places(draft: Draft, hand: Hand) -> None:
    """Call this once the hand's term has opened, for its penalties count in that term."""
    game, order = draft.game, hand.result.order if hand.result else ()
    counts = {
        player: count
        for place, player in enumerate(order, 1)
        if game.is_in(player) and (count := rank_penalty(hand.settings, place, len(order)))
    }
    penalise(draft, Cause("rank", hand=hand.number), counts)
    if hand.settings.forfeit_after and game.is_in(last := order[-1]):
        last_places = sum(each.result.order[-1] == last for each in game.past if each.result)
        if last_places % hand.settings.forfeit_after == 0:
            forfeit = draft.occasion.luck.choice(hand.settings.forfeits or [*FORFEITS])
            penalise(draft, Cause("forfeit", hand=hand.number, forfeit=forfeit), {last: 0})


def withdraw_low_places(draft: Draft, hand: int) -> None:
    draft.add(
        *(
            PenaltyLifted(each.id, "withdrawn")
            for each in draft.game.ledger.penalties
            if each.cause.hand == hand
            and each.cause.reason in ("rank", "forfeit")
            and not each.lifted
        )
    )
