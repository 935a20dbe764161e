"""The briefing's lines about who plays first, and which way the turns go."""

from collections.abc import Iterator

from companion.common.messages import say
from companion.party.state.game import Game
from companion.party.state.this_deal import lead_by_the_ranks, lead_of, share_of
from companion.rules.lead import card_lead_in_words
from companion.views.briefing.instruction import Instruction


def lead(game: Game) -> Iterator[Instruction]:
    lead, share = lead_of(game), share_of(game)
    if lead != lead_by_the_ranks(game):  # The ranks have changed since the lead was decided.
        return
    if lead.opening:
        words = card_lead_in_words(
            lead.opening, game.settings, several_packs=share.deal.packs > 1, cards_aside=share.aside
        )
        yield Instruction("lead", words)
    elif lead.leader and lead.leader in game.dealt_to and lead.leader not in game.hand.exits.left:
        name = game.name(lead.leader)
        if lead.picks:
            text, part = say("{name} picks who leads.", name=name), say("Pick who leads.")
        else:
            # Translators: to lead is to play the first card.
            text, part = say("{name} leads.", name=name), say("You lead.")
        yield Instruction("lead", text, {lead.leader: (part,)})


def direction(game: Game) -> Iterator[Instruction]:
    """Say which way turns go, if that has changed or the first hand goes anticlockwise."""
    before = game.past[-1].settings.direction if game.past else "clockwise"
    if game.settings.direction == before:
        return
    if before == "clockwise":
        yield Instruction("rules", say("Turns go anticlockwise, to the right."))
    else:
        yield Instruction("rules", say("Turns go clockwise, to the left."))
