"""Penalties in words. Anything that the whole table sees speaks of penalties, never of sips."""

from msgspec import Struct

from companion.party.access import Device
from companion.party.game import Game
from companion.party.ledger import WAIVABLE, Cause, Choice, Lifting, Penalty, Reason
from companion.party.log import Party
from companion.party.players import PlayerId
from companion.rules.penalties import FORFEITS
from companion.rules.words import say
from companion.views.decrees import name_of

LEDGER_LENGTH = 300

_WHY: dict[Reason, str] = {
    "breach": "Caught on “{decree}”",
    "given": "From {giver}",
    "payback": "Payback from {giver}",
    "rank": "For finishing low",
    "social": "Social!",
    "dead_pile": "A dead pile made a social",
    "round": "{decree}",
    "forfeit": "{forfeit}",
    "pass": "For passing",
    "skip": "For being skipped",
    "touch": "For touching the cards",
    "early_touch": "For picking up early",
    "slow_deal": "For a slow deal",
}


class PenaltyLine(Struct, omit_defaults=True):
    id: int
    player: PlayerId
    reason: Reason
    why: str
    count: int
    """0 for a forfeit."""
    sips: int = 0
    """Only for that player's own phone to show."""
    waivable: bool = False
    lifted: Lifting | None = None


class LedgerPage(Struct):
    lines: list[PenaltyLine]
    choices: dict[PlayerId, Choice]
    """Of the players whom this device speaks for."""


def why(game: Game, cause: Cause) -> str:
    return say(
        _WHY[cause.reason],
        decree=name_of(game.statutes.decree(cause.decree)) if cause.decree else "",
        giver=game.name(cause.giver) if cause.giver else "",
        forfeit=FORFEITS.get(cause.forfeit or "", cause.forfeit),
    )


def line_of(game: Game, penalty: Penalty) -> PenaltyLine:
    award, reason = penalty.award, penalty.cause.reason
    drinks = game.settings.drinks and game.ledger.choice_of(award.player).drink != "none"
    return PenaltyLine(
        penalty.id,
        award.player,
        reason,
        why(game, penalty.cause),
        award.count,
        # Someone who has stopped drinking is not reminded of a sip from before.
        sips=award.sips if drinks else 0,
        waivable=reason in WAIVABLE and not penalty.lifted,
        lifted=penalty.lifted,
    )


def ledger_for(party: Party, device: Device) -> LedgerPage:
    game, access = party.game, party.access
    speaks_for = {
        guest.id
        for guest in game.guests
        if (phone := access.phone_of(guest.id)) == device or (not phone and device in access.hosts)
    }
    lines = [
        line_of(game, penalty)
        for penalty in reversed(game.ledger.penalties[-LEDGER_LENGTH:])
        if penalty.lifted != "withdrawn"
        and (penalty.lifted != "declined" or penalty.award.player in speaks_for)
    ]
    return LedgerPage(lines, {player: game.ledger.choice_of(player) for player in speaks_for})
