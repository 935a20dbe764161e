"""What a player has chosen to drink."""

from typing import Literal

from msgspec import Struct

Drink = Literal["none", "soft", "alcohol"]


class Earlier(Struct, frozen=True, omit_defaults=True):
    """A player's answer on an earlier device, which their present device may not see.

    The present device cannot change it either, so Driving and the limit still protect the player.
    """

    driving: bool = False
    limit: int | None = None


class Choice(Struct, frozen=True, omit_defaults=True):
    """A player's answer to "What's in your glass?"."""

    drink: Drink = "none"
    driving: bool = False
    limit: int | None = None
    """The most sips that the player wants in the whole night."""
    asked: bool = False
    earlier: Earlier = Earlier()

    @property
    def is_driving(self) -> bool:
        """Whether this answer or an earlier one says that the player is driving."""
        return self.driving or self.earlier.driving

    @property
    def lowest_limit(self) -> int | None:
        """The stricter of this answer's limit and an earlier one."""
        limits = (self.limit, self.earlier.limit)
        return min((each for each in limits if each is not None), default=None)
