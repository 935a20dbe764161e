"""How an event stores the rules that were in force, so that folding never works them out."""

from typing import Literal

from msgspec.structs import replace

from companion.party.events import format_1
from companion.party.state.game import Game
from companion.rules.settings import Settings

Resolved = Settings | Literal["agreed"]
"""The rules that are played by, or "agreed" where they were just as a host had set them."""


def resolved(game: Game, settings: Settings) -> Resolved:
    if settings == game.agreed:
        return "agreed"
    # The table's own rules and decrees can be long, and no hand or match is judged by them.
    return replace(settings, own_rules=(), own_decrees=())


def settings_in(game: Game, stored: Resolved) -> Settings:
    return stored if isinstance(stored, Settings) else game.agreed


def rules_in_force(game: Game, stored: Resolved | None) -> Settings:
    """Return the rules that an event stored or, if it is of format 1, those that it meant."""
    return settings_in(game, stored) if stored else format_1.settings_in_force(game)
