"""How many cards each player is dealt, and where the odd ones go."""

from companion.common.messages import Message, Text, say_n
from companion.party.state.game import Game
from companion.party.state.players import PlayerId
from companion.party.state.this_deal import share_of


def share_in_words(game: Game, dealer: PlayerId) -> tuple[Text, ...]:
    """Describe the deal three ways: to the table, to the dealer, and with no dealer named."""
    sentences, values = _wording(game)
    return tuple(each.using(name=game.name(dealer), **values) for each in sentences)


def _wording(game: Game) -> tuple[tuple[Message, ...], dict[str, object]]:
    share = share_of(game)
    each, odd, takers = share.deal.each, share.deal.odd, share.takers
    if not odd:
        return _EVEN, {"count": each}
    if share.aside:
        return _SOME_SET_ASIDE, {"count": each, "odd": odd}
    if len(takers) > 1:
        return _ONE_MORE_TO_SEVERAL, {"count": each, "names": game.names(takers)}
    if takers:
        return _THE_REST_TO_ONE, {"count": each, "odd": odd, "taker": game.name(takers[0])}
    return _AS_THEY_FALL, {"fewer": each, "count": each + 1}


# Each is declared with a count of 1, which `_wording` replaces.
_EVEN = (
    say_n(1, "{name} deals {count} card each.", "{name} deals {count} cards each."),
    say_n(1, "Shuffle and deal {count} card each.", "Shuffle and deal {count} cards each."),
    say_n(1, "{count} card each.", "{count} cards each."),
)
_SOME_SET_ASIDE = (
    say_n(
        1,
        "{name} deals {count} card each, with {odd} set aside unseen.",
        "{name} deals {count} cards each, with {odd} set aside unseen.",
    ),
    say_n(
        1,
        "Shuffle and deal {count} card each, with {odd} set aside unseen.",
        "Shuffle and deal {count} cards each, with {odd} set aside unseen.",
    ),
    say_n(
        1,
        "{count} card each, with {odd} set aside unseen.",
        "{count} cards each, with {odd} set aside unseen.",
    ),
)
_ONE_MORE_TO_SEVERAL = (
    say_n(
        1,
        "{name} deals {count} card each, and 1 more to {names}.",
        "{name} deals {count} cards each, and 1 more to {names}.",
    ),
    say_n(
        1,
        "Shuffle and deal {count} card each, and 1 more to {names}.",
        "Shuffle and deal {count} cards each, and 1 more to {names}.",
    ),
    say_n(
        1, "{count} card each, and 1 more to {names}.", "{count} cards each, and 1 more to {names}."
    ),
)
_THE_REST_TO_ONE = (
    say_n(
        1,
        "{name} deals {count} card each, and {odd} more to {taker}.",
        "{name} deals {count} cards each, and {odd} more to {taker}.",
    ),
    say_n(
        1,
        "Shuffle and deal {count} card each, and {odd} more to {taker}.",
        "Shuffle and deal {count} cards each, and {odd} more to {taker}.",
    ),
    say_n(
        1,
        "{count} card each, and {odd} more to {taker}.",
        "{count} cards each, and {odd} more to {taker}.",
    ),
)
_AS_THEY_FALL = (
    say_n(
        1,
        "{name} deals {fewer} or {count} card each.",
        "{name} deals {fewer} or {count} cards each.",
    ),
    say_n(
        1,
        "Shuffle and deal {fewer} or {count} card each.",
        "Shuffle and deal {fewer} or {count} cards each.",
    ),
    say_n(1, "{fewer} or {count} card each.", "{fewer} or {count} cards each."),
)
