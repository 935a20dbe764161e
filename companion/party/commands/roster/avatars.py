"""Choosing the animal that a player is drawn as."""

from typing import Annotated

from msgspec import Meta

from companion.common.messages import quoted, series
from companion.common.refusals import Malformed, NotNow, NotYours
from companion.party.commands.base import AboutLooks
from companion.party.deciding.draft import Draft
from companion.party.events.roster import AvatarChanged
from companion.party.state.avatar_holders import other_holder
from companion.party.state.avatars import AVATARS, Avatar


class SetAvatar(AboutLooks, frozen=True, kw_only=True, tag="set_avatar"):
    """Choose the animal that a player is drawn as. The same people may do it as may `rename`."""

    avatar: Annotated[str, Meta(extra_json_schema={"enum": [*AVATARS]})]
    """The name of an animal, in any case."""

    def already_applied(self, draft: Draft) -> bool:
        return draft.game.players[self.player].avatar == _avatar_called(self.avatar)

    def decide(self, draft: Draft) -> None:
        if self.is_for_another(draft):
            raise NotYours("hosts_only", "Only a host can change another player’s avatar.")
        avatar = _avatar_called(self.avatar)
        if holder := other_holder(draft.game, avatar, self.player):
            raise NotNow("avatar_taken", "{name} has that avatar. Pick another.", name=holder.name)
        draft.add(AvatarChanged(self.player, avatar))


def _avatar_called(name: str) -> Avatar:
    wanted = name.strip().lower()
    for avatar in AVATARS:
        if avatar == wanted:
            return avatar
    raise Malformed(
        "unknown_avatar",
        "There is no avatar {name}. Choose {avatars}.",
        name=quoted(name),
        avatars=series(AVATARS, "or"),
    )
