"""The command that takes an entry back."""

from companion.common.messages import say_n
from companion.common.refusals import Malformed, NotNow, NotYours
from companion.party.commands.base import Command, Number
from companion.party.deciding.draft import Draft
from companion.party.events.decrees import Decreed, Repealed
from companion.party.events.matches import PartyEnded
from companion.party.events.penalties import PenaltyLifted
from companion.party.log import UNDO_DEPTH
from companion.party.undo import is_final, take_back, undoers


class Undo(Command, frozen=True, kw_only=True, tag="undo"):
    """Take back an entry.

    It takes the entry's author, a host, or the player named in a `go_out`, `foul`, `sit_out` or
    `sit_in`. A ruling or waiver from an earlier term takes a host.
    """

    entry: Number
    never_stale = True

    def already_applied(self, draft: Draft) -> bool:
        step = draft.party.step(self.entry)
        return step is not None and step.undone

    def allowed_after_leaving(self, draft: Draft) -> bool:
        step = draft.party.step(self.entry)
        return step is not None and step.entry.actor == draft.actor

    def allowed_after_the_end(self, draft: Draft) -> bool:
        step = draft.party.step(self.entry)
        return step is not None and isinstance(step.primary_event, PartyEnded)

    def decide(self, draft: Draft) -> None:
        if not 1 <= self.entry <= draft.party.version:
            raise Malformed("unknown_entry", "There is no entry {entry}.", entry=self.entry)
        step = draft.party.step(self.entry)
        if step is None:
            limit = say_n(
                UNDO_DEPTH,
                "Only the last {count} entry can be undone.",
                "Only the last {count} entries can be undone.",
            )
            raise NotNow("too_late", limit)
        if not (draft.is_host or step.device == draft.device or draft.actor in undoers(step)):
            raise NotYours("not_your_entry", "Only whoever did that, or a host, can undo it.")
        if is_final(step):
            raise NotNow("final", "That cannot be undone.")
        used_power = isinstance(step.primary_event, Decreed | Repealed | PenaltyLifted)
        if used_power and not draft.is_host and step.after.ranks.term != draft.game.ranks.term:
            raise NotNow("too_late", "That term of office is over. Only a host can undo it now.")
        take_back(draft, step)
