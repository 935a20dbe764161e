"""Penalties as the whole table sees them: a count and a reason. `drinking.py` has the rest."""

from msgspec import Struct

from companion.common.messages import Message, Text, say, verbatim
from companion.party.log import Party, Step
from companion.party.state.game import Game
from companion.party.state.ledger import WAIVABLE, Cause, Penalty, Reason
from companion.party.state.players import PlayerId
from companion.rules.penalties import FORFEITS
from companion.views.decrees import name_of_rule_behind

_WHY: dict[Reason, Message] = {
    # Translators: why a penalty was given: the player broke this decree.
    "breach": say("Caught on “{decree}”"),
    # Translators: why a penalty was given: this player handed it out.
    "given": say("From {giver}"),
    "payback": say("Payback from {giver}"),
    "rank": say("For finishing low"),
    "social": say("Social!"),
    "dead_pile": say("A dead pile made a social"),
    "pass": say("For passing"),
    "skip": say("For being skipped"),
    "touch": say("For touching the cards"),
    # Translators: they picked up their cards before the deal was done.
    "early_touch": say("For picking up early"),
    "slow_deal": say("For a slow deal"),
}


class PenaltyLine(Struct, omit_defaults=True):
    id: int
    player: PlayerId
    reason: Reason
    why: Text
    when: Text
    """The hand in which the penalty was given, in words."""
    count: int
    """The number of penalties, which is 0 for a forfeit."""
    waivable: bool = False
    waived: bool = False


def why(game: Game, cause: Cause) -> Text:
    if cause.reason == "forfeit":
        forfeit = cause.forfeit or ""
        return FORFEITS.get(forfeit) or verbatim(forfeit)
    decree = name_of_rule_behind(game, cause)
    if cause.reason == "round":
        return decree
    giver = game.name(cause.giver) if cause.giver else ""
    return _WHY[cause.reason].using(decree=decree, giver=giver)


def line_of(game: Game, penalty: Penalty) -> PenaltyLine:
    player, reason = penalty.award.player, penalty.cause.reason
    return PenaltyLine(
        penalty.id,
        player,
        reason,
        why(game, penalty.cause),
        _when(game, penalty),
        penalty.award.count,
        waivable=reason in WAIVABLE and not penalty.lifted,
        waived=penalty.lifted == "waived",
    )


def _when(game: Game, penalty: Penalty) -> Text:
    if game.past_matches:
        return say("Match {match}, hand {hand}", match=penalty.match, hand=penalty.hand)
    return say("Hand {number}", number=penalty.hand)


def given_by(party: Party, step: Step) -> list[Penalty]:
    """Return the penalties that an entry gave, without any that have since been lifted."""
    first, end = len(step.before.ledger.penalties), len(step.after.ledger.penalties)
    return [each for each in party.game.ledger.penalties[first:end] if not each.lifted]
