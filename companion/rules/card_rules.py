"""The rules of the cards."""

from typing import Annotated, Literal

from companion.rules.declaration import Group, Rule
from companion.rules.power_rules import PowerRules


class CardRules(PowerRules, frozen=True, kw_only=True):
    social: Annotated[
        Literal["none", "call", "clears"],
        Rule(
            Group.PENALTIES,
            "Social",
            "When the last four cards on the pile are of one rank, everyone takes a penalty.",
            "choice",
            {
                "none": "Not played",
                "call": "A penalty for all",
                "clears": "That, and the pile clears",
            },
            waits=True,
        ),
    ] = "none"

    @property
    def has_socials(self) -> bool:
        return self.social != "none"
