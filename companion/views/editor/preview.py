"""Previews a draft of the rules while a host edits it: its cards, differences and problems."""

from msgspec import Struct
from msgspec.structs import replace

from companion.common.messages import Text, say
from companion.common.refusals import Malformed
from companion.common.scheduling import Pause, never_pause
from companion.rules.describe import applies, is_on, matters
from companion.rules.merging import merged
from companion.rules.settings import DEFAULTS, RULES, Settings, amend, differences
from companion.views.editor.cards import CardInWords, cards_in_words
from companion.views.editor.differences import Difference, differences_from
from companion.views.editor.snags import Snag, hidden_in_clashes, snags_in
from companion.views.editor.wording import short_value


class RulesDraft(Struct):
    game: dict[str, object]
    """The settings of the game that the draft starts from."""
    changes: dict[str, object]
    """The changed values as they were typed, which may be invalid."""
    base: dict[str, object] = {}
    """For each rule that another host has changed since, the value that the draft started from."""
    current: dict[str, object] = {}
    """The party's current values for the rules in `base`."""


class Preview(Struct):
    cards: list[CardInWords]
    differences: list[Difference]
    usual: dict[str, Text]
    """The game's value, for each rule that differs."""
    refused: dict[str, Text]
    """The reason for each invalid value. The rest of the preview ignores those changes."""
    snags: list[Snag]
    hidden: list[str]
    """The rules that the editor hides, because they depend on a rule that is off."""
    idle: list[str]
    """The rules that were changed, but make no difference beside the others."""
    set_aside: dict[str, object]
    """The defaults to save with the draft, so that no hidden rule clashes with another."""
    merged: dict[str, object]
    """The values that bring the other host's changes into the draft."""


def preview_of(draft: RulesDraft, pause: Pause = never_pause) -> Preview:
    game = DEFAULTS
    for key, value in draft.game.items():
        pause()
        game = amend(game, {key: value})
    chosen, refused = _as_far_as_valid(game, draft.changes, pause)
    set_aside = hidden_in_clashes(chosen)
    settings = replace(chosen, **set_aside)
    changed = differences(game, chosen)
    unfinished = (
        Difference(key, RULES[key].name, say("Needs mending"), getattr(game, key))
        for key in refused
    )
    return Preview(
        cards_in_words(settings),
        [*differences_from(game, chosen), *unfinished],
        {key: short_value(key, getattr(game, key), game.deck) for key in (*changed, *refused)},
        refused,
        [*snags_in(settings, pause)],
        [key for key in RULES if not matters(key, settings)],
        [key for key, value in changed.items() if is_on(value) and not applies(key, settings)],
        set_aside,
        _merged_values(draft, chosen, refused),
    )


def _merged_values(
    draft: RulesDraft, chosen: Settings, refused: dict[str, Text]
) -> dict[str, object]:
    """Merge another host's changes into the draft, leaving invalid values as they were typed."""
    result = merged(amend(chosen, draft.base), chosen, amend(chosen, draft.current))
    keys = (*draft.base, *differences(chosen, result))
    return {key: getattr(result, key) for key in keys if key not in refused}


def _as_far_as_valid(
    settings: Settings, changes: dict[str, object], pause: Pause
) -> tuple[Settings, dict[str, Text]]:
    """Make each change that can be made, and say why the others cannot."""
    refused = {}
    for key, value in changes.items():
        pause()
        try:
            settings = amend(settings, {key: value})
        except Malformed as refusal:
            if key not in RULES:
                raise
            refused[key] = refusal.message
    return settings, refused
