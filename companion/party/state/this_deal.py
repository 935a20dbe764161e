"""The open hand's share of cards and its lead: as they were fixed, or as they now stand."""

from msgspec.structs import replace

from companion.party.state.dealt import Dealt, Lead, Share
from companion.party.state.game import Game
from companion.rules.deal import deal_for, odd_cards_for
from companion.rules.lead import leader_for, opening_card


def share_of(game: Game) -> Share:
    if game.hand.dealt:
        return game.hand.dealt.share
    players, from_last = len(game.dealt_to), game.ranks.order[::-1]
    deal = deal_for(game.settings, players)
    extras = odd_cards_for(game.settings, has_ranks=bool(from_last)) if deal.odd else "luck"
    takers = {"last": from_last[:1], "lowest": from_last[: deal.odd]}.get(extras, ())
    return Share(players, deal, takers, aside=extras == "aside")


def lead_of(game: Game) -> Lead:
    dealt = game.hand.dealt
    return dealt.lead if dealt and dealt.lead else lead_by_the_ranks(game)


def lead_by_the_ranks(game: Game) -> Lead:
    settings, ranks = game.settings, game.ranks
    has_president = ranks.president is not None
    match leader_for(settings, has_president=has_president):
        case "card_holder":
            return Lead(opening=opening_card(settings, has_president=has_president))
        case "president":
            return Lead(ranks.president)
        case "president_picks":
            return Lead(ranks.president, picks=True)
        case "last_place":
            return Lead(ranks.last)
        case "left_of_dealer":
            _, *others = game.in_turn_from(game.dealer, game.chairs)
            playing = {*game.dealt_to} - {*game.hand.exits.left}
            return Lead(next((each for each in others if each in playing), None))


def what_is_fixed(game: Game) -> Dealt | None:
    """Return the parts of the deal that are settled, and so no longer follow the ranks."""
    hand, dealer = game.hand, game.dealer
    if not hand.players or dealer is None:
        return None
    dealt = hand.dealt or Dealt(dealer, share_of(game))
    if hand.in_play:
        return dealt if dealt.lead else replace(dealt, trades=game.pairings, lead=lead_of(game))
    ticked = tuple(trade for trade in game.pairings if hand.tick_of(*trade.sides))
    return replace(dealt, trades=ticked, lead=None)
