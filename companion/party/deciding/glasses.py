"""What becomes of a player's choice of drink when another device comes to answer for them."""

from msgspec.structs import replace

from companion.party.deciding.draft import Draft
from companion.party.events.penalties import DrinkChosen
from companion.party.state.glass import Choice, Earlier
from companion.party.state.players import PlayerId


def hand_over_glasses(draft: Draft) -> None:
    """Hide, restore or reset the choice of each player whose seat has just changed devices."""
    before, access = draft.party.access, draft.access
    for player in sorted({seat for _, seat in before.seats.items() ^ access.seats.items()}):
        choice = _handed_over(draft, player)
        if choice != draft.game.ledger.choice_of(player):
            draft.add(DrinkChosen(player, choice))


def _handed_over(draft: Draft, player: PlayerId) -> Choice:
    """Return the choice that the player's new keeper starts with. Driving always carries over."""
    before, access = draft.party.access, draft.access
    choice, keeper = draft.game.ledger.choice_of(player), access.keeper_of(player)
    own = access.last_answers.get((keeper, player))
    is_trusted = access.is_confidant(keeper, player)
    is_back = keeper in before.holders.get(player, ())
    if is_trusted and not (is_back and own):
        kept = Choice(driving=choice.is_driving, limit=choice.lowest_limit, asked=choice.is_driving)
        # Alcohol never comes with a seat, and nor does a drink that the seat's borrower chose.
        is_anothers = choice.drink == "alcohol" or (is_back and choice.drink != "none")
        return kept if is_anothers or choice.earlier != Earlier() else choice
    if own is None:
        return Choice(earlier=Earlier(choice.is_driving, choice.lowest_limit))
    driving = choice.is_driving and (own.driving or is_trusted)
    earlier = replace(own.earlier, driving=choice.is_driving and not driving)
    return Choice(driving=driving, limit=own.limit, asked=driving, earlier=earlier)
