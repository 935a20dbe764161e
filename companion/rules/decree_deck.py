"""Ready-made decrees. The cards themselves are in `decree_deck.toml`."""

from importlib.resources import files
from typing import Literal

import msgspec

from companion.rules.settings import Settings

CardEffect = Literal["henchman", "double_socials", "waterfall", "chain"]


class DecreeCard(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    group: str
    name: str
    text: str
    with_drinks: str | None = None
    effect: CardEffect | None = None
    """What the app itself does about it. A card with none is broken, and called out."""

    switch: dict[str, object] | None = None

    @property
    def appoints(self) -> bool:
        return "{appointee}" in self.text

    @property
    def names_ruler(self) -> bool:
        return "{ruler}" in self.text

    def wording(self, settings: Settings) -> str:
        return self.with_drinks if settings.drinks and self.with_drinks else self.text

    def suits(self, settings: Settings) -> bool:
        return self.effect != "double_socials" or settings.has_socials


DECK = msgspec.toml.decode(
    files("companion.rules").joinpath("decree_deck.toml").read_bytes(), type=dict[str, DecreeCard]
)
