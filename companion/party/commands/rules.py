"""Commands about the table's rules, and the referee."""

import msgspec

from companion.party.commands.base import Command, Sender
from companion.party.commands.offers import Offer
from companion.party.deciding.checks import can_play, require_amendable, require_rule
from companion.party.deciding.dealing import start_play
from companion.party.deciding.draft import Draft
from companion.party.events.rules import OrderReversed, RulesSet, RulingShown
from companion.party.state.game import Game
from companion.referee import Question, judge
from companion.referee.question import with_suits
from companion.rules.merging import merged
from companion.rules.presets import preset_settings
from companion.rules.rule_sets import playable, tidy_rules_name
from companion.rules.settings import Settings, amend, differences


class ShowRuling(Command, frozen=True, kw_only=True, tag="show_ruling"):
    """Show the referee's ruling on every screen.

    The question has no `preset` or `settings`, and may leave suits out.
    """

    question: Question

    def decide(self, draft: Draft) -> None:
        rules = draft.game.referee_settings
        verdict = judge(rules, with_suits(rules, self.question))
        draft.add(RulingShown(self.question, verdict.legal))


class SetRevolution(Command, frozen=True, kw_only=True, tag="set_revolution"):
    """Say whether low cards now beat high ones. It needs `revolution: hand`, and lasts one hand."""

    reversed: bool  # This is no toggle, so that two taps at once cannot cancel out.
    needs_hand = True
    offers = (Offer("revolution", can_play),)

    @classmethod
    def require_possible(cls, game: Game) -> None:
        require_rule("revolution", game.settings.revolution == "hand")

    def already_applied(self, draft: Draft) -> bool:
        hand = draft.game.hand_numbered(self.hand)
        return hand is not None and bool(hand.reversed) == self.reversed

    def decide(self, draft: Draft) -> None:
        start_play(draft)
        draft.mark_next_as_primary()
        draft.add(OrderReversed(self.reversed))


class SetRules(Command, frozen=True, kw_only=True, tag="set_rules"):
    """Change the table's rules. Without `preset`, only the keys in `settings` change.

    `name` is what the table calls its rules. `base` holds settings as the sender saw them before
    editing. For each key in it, only the sender's change is applied, and others' changes are kept.
    """

    preset: str | None = None
    settings: dict[str, object] | None = None
    name: str | None = None
    base: dict[str, object] | None = None
    sender = Sender.HOST

    def already_applied(self, draft: Draft) -> bool:
        game = draft.game
        return self._rules(game) == RulesSet(game.preset, game.agreed, game.own_name)

    def decide(self, draft: Draft) -> None:
        rules = self._rules(draft.game)
        require_amendable(draft.game, rules.settings)
        draft.add(rules)

    def _rules(self, game: Game) -> RulesSet:
        name = tidy_rules_name(self.name)
        if self.preset is not None:
            settings = self._applied(preset_settings(self.preset), game.agreed)
            return RulesSet(self.preset, settings, name)
        base = amend(game.agreed, self.base or {})
        return RulesSet(game.preset, self._applied(base, game.agreed), name or game.own_name)

    def _applied(self, start: Settings, agreed: Settings) -> Settings:
        """Apply `settings` to `start`, and return the party's rules with that edit merged in."""
        edited = amend(start, self.settings or {})
        result = merged(amend(agreed, self.base or {}), edited, agreed)
        # Two lists that are each within their limit may together pass it, so they are read again.
        return playable(amend(edited, msgspec.to_builtins(differences(edited, result))))
