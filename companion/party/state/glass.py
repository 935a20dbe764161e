"""What a player has chosen to drink, and how that choice passes from one device to another."""

from typing import Literal

from msgspec import Struct

Drink = Literal["none", "soft", "alcohol"]


class Earlier(Struct, frozen=True, omit_defaults=True):
    """What a seat held before a phone took it with nobody's approval.

    That phone can neither see nor change any of it, but Driving and the limit still protect the
    player.
    """

    driving: bool = False
    limit: int | None = None
    penalties: int = 0
    """The player's penalties with an id below this were given before the phone came."""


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

    def hidden(self, penalties: int) -> "Choice":
        """Return a blank answer, with this one and the penalties so far kept out of sight."""
        return Choice(earlier=Earlier(self.is_driving, self.lowest_limit, penalties))

    def without_drink(self) -> "Choice":
        """Return only Driving and the limit, in full view. The drink must be chosen again."""
        return Choice(driving=self.is_driving, limit=self.lowest_limit, asked=self.is_driving)
