"""What is fixed about a hand once its cards are dealt, whoever comes or goes."""

from msgspec import Struct

from companion.party.state.players import Order, PlayerId
from companion.rules.deal import Deal
from companion.rules.trades import Trade


class Share(Struct, frozen=True, omit_defaults=True):
    """How the cards divide."""

    players: int
    deal: Deal
    takers: Order = ()
    """Who gets the odd cards, where the rules name them."""
    aside: bool = False
    """Whether the odd cards are set aside."""


class Lead(Struct, frozen=True, omit_defaults=True):
    """Who plays first: `leader`, whomever they pick, or whoever holds the `opening` card."""

    leader: PlayerId | None = None
    picks: bool = False
    opening: str | None = None


class Dealt(Struct, frozen=True, omit_defaults=True):
    dealer: PlayerId
    share: Share
    # With `PlayerId` in place of `str`, its annotation would end up in an OpenAPI schema's name.
    trades: tuple[Trade[str], ...] = ()
    """The trades that have been ticked off or, once play has started, all of them."""
    lead: Lead | None = None
    """Who plays first. None until play starts."""
