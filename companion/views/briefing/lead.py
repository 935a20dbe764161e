"""Who plays first."""

from collections.abc import Iterator

from companion.party.game import Game
from companion.party.players import clockwise_from
from companion.rules.cards import face, lowest_rank
from companion.rules.deal import deal_for
from companion.rules.words import say
from companion.views.briefing.line import Line


def lead(game: Game) -> Iterator[Line]:
    settings, ranks, players = game.settings, game.ranks, game.dealt_to
    rule = settings.lead if ranks.president else settings.first_lead
    if rule == "president_picks":
        text = say("{name} picks who leads.", name=game.name(ranks.order[0]))
        yield Line("lead", text, {ranks.order[0]: (say("Pick who leads."),)})
    elif rule in ("lowest_club", "lowest_diamond") and settings.deck == "standard":
        yield Line("lead", _lowest_card_leads(game, "C" if rule == "lowest_club" else "D"))
    else:
        left_of_dealer = clockwise_from(game.dealer, players)[1]
        leader = {"president": ranks.president, "last_place": ranks.last}.get(
            rule
        ) or left_of_dealer
        yield Line(
            "lead", say("{name} leads.", name=game.name(leader)), {leader: (say("You lead."),)}
        )


def _lowest_card_leads(game: Game, suit: str) -> str:
    deal = deal_for(game.settings, len(game.dealt_to))
    card = face(lowest_rank(game.settings) + suit)
    sentences = [say("Whoever holds the {card} leads with it.", card=card)]
    if deal.packs > 1:
        sentences.append(say("Of two, the one nearer the dealer’s left."))
    if deal.odd and game.settings.extras == "aside":
        sentences.append(say("If it was not dealt, the next one up."))
    return " ".join(sentences)
