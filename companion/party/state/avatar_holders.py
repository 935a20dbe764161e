"""Who holds which avatar, and which one to give to a player who needs one.

A party can have more names than there are avatars, so those who are not here may share one.
"""

from collections.abc import Iterable
from enum import IntEnum, auto

from companion.party.state.avatars import AVATARS, Avatar
from companion.party.state.game import Game
from companion.party.state.players import Player, PlayerId
from companion.rules.deal import MOST_PLAYERS


class Presence(IntEnum):
    NEVER_CAME = auto()
    LEFT = auto()
    AWAITED = auto()
    ON_A_BREAK = auto()
    IN = auto()


def presence_of(player: Player) -> Presence:
    away = Presence.AWAITED if player.awaited else Presence.ON_A_BREAK
    known = {"in": Presence.IN, "away": away, "left": Presence.LEFT}
    return known.get(player.status, Presence.NEVER_CAME)


def holders(game: Game) -> list[Player]:
    """Return the players whose avatars nobody else may choose.

    Those awaited from an earlier night count, unless a large crew would leave little choice.
    """
    expected = [each for each in game.guests if presence_of(each) >= Presence.AWAITED]
    if len(expected) <= MOST_PLAYERS:
        return expected
    return [each for each in expected if not each.awaited]


def other_holder(game: Game, avatar: Avatar, player: PlayerId) -> Player | None:
    """Return the other player who holds `avatar`, if there is one."""
    return next((e for e in holders(game) if e.avatar == avatar and e.id != player), None)


def spare_avatar(others: Iterable[Player]) -> Avatar:
    """Return the first avatar that none of `others` has, or else that of the least present."""
    wanted = dict.fromkeys(AVATARS, Presence.NEVER_CAME)
    for each in others:
        wanted[each.avatar] = max(wanted[each.avatar], presence_of(each))
    return min(AVATARS, key=wanted.__getitem__)
