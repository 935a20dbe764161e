"""Ready-made decrees. The cards themselves are in `decree_deck.toml`."""

from importlib.resources import files
from typing import Literal

import msgspec

from companion.common.messages import Message
from companion.rules.settings import Settings

CardEffect = Literal["henchman", "double_socials", "waterfall", "chain"]


class DecreeCard(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    group: Message
    name: Message
    text: Message
    with_drinks: Message | None = None
    effect: CardEffect | None = None
    """What the app does for the decree. If it is None, players call out whoever breaks it."""

    switch: dict[str, object] | None = None

    @property
    def appoints(self) -> bool:
        return "{appointee}" in self.text.source

    @property
    def names_ruler(self) -> bool:
        return "{ruler}" in self.text.source

    def wording(self, settings: Settings) -> Message:
        """Return its text, with `{ruler}`, `{president}` and `{appointee}` still to fill in."""
        return self.with_drinks if settings.drinks and self.with_drinks else self.text

    def suits(self, settings: Settings) -> bool:
        return self.effect != "double_socials" or settings.has_socials


def _message(kind: type, value: str) -> object:
    # msgspec also calls this for a switch's values, whose type is `object`.
    return Message(None, value, None, {}) if kind is Message else value


DECK = msgspec.toml.decode(
    files("companion.rules").joinpath("decree_deck.toml").read_bytes(),
    type=dict[str, DecreeCard],
    dec_hook=_message,
)
