"""What becomes of a player's choice of drink when another device comes to answer for them."""

from companion.party.events.penalties import DrinkChosen
from companion.party.state.glass import Choice, Earlier
from companion.party.state.players import PlayerId
from companion.party.steps.draft import Draft


def hand_over_glasses(draft: Draft) -> None:
    """Hide, reveal or reset the choice of each player whose seat has just changed devices."""
    before, access = draft.party.access, draft.access
    for player in sorted({seat for _, seat in before.seats.items() ^ access.seats.items()}):
        choice = _handed_over(draft, player)
        if choice != draft.game.ledger.choice_of(player):
            draft.add(DrinkChosen(player, choice))


def _handed_over(draft: Draft, player: PlayerId) -> Choice:
    ledger, keeper = draft.game.ledger, draft.access.keeper_of(player)
    choice = ledger.choice_of(player)
    if not draft.access.is_confidant(keeper, player):
        return choice.hidden(len(ledger.penalties) if player in ledger.counts else 0)
    was_borrowed = keeper in draft.party.access.holders.get(player, ())
    # Alcohol never comes with a seat, and nor does a drink that the seat's borrower chose.
    is_anothers = choice.drink == "alcohol" or (was_borrowed and choice.drink != "none")
    return choice.without_drink() if is_anothers or choice.earlier != Earlier() else choice
