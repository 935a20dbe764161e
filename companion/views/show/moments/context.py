"""What a moment is made from, and the wording that all topics share."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec import Struct

from companion.common.messages import Text, say, say_as
from companion.common.scheduling import Pause
from companion.party.events.base import Event
from companion.party.log import UNDO_DEPTH, Party, Step
from companion.party.state.game import Game
from companion.party.state.players import PlayerId
from companion.views.reports.merges import Merges
from companion.views.show.stories.history import History, StoryOf
from companion.views.show.stories.story import Story, turn_among

E = TypeVar("E", bound=Event)


class MomentContext(Struct, frozen=True):
    """A recent entry, and the party as it is now. An announcement must be true of both."""

    step: Step
    party: Party
    pause: Pause
    merged: Merges

    @property
    def game(self) -> Game:
        return self.party.game

    def events(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.step.entry.events if isinstance(event, kind))

    def tell(self, story: Story, turn: int) -> Text:
        """Return one wording of a story, offset by the party's start so that nights differ."""
        return story.told(self.game, self.party.began + turn)

    def tell_of_hand(self, history: History, story_of: StoryOf) -> Text | None:
        """Return a hand's story, if any, worded differently from the last time it was told."""
        story = story_of(history)
        return self.tell(story, history.turn_of(story, story_of)) if story else None

    def tell_of_event(self, story: Story, is_alike: Callable[[Event], bool]) -> Text:
        """Return a story, worded differently from the last time that a similar event had it."""
        now = self.step.entry.version
        entries = (step.entry for step in self.party.play if step.entry.version < now)
        uses = (entry.version for entry in entries if any(map(is_alike, entry.events)))
        return self.tell(story, turn_among(uses, now, stretch=UNDO_DEPTH))


def titled(game: Game, title: Text, player: PlayerId) -> Text:
    return say_as("such as President Ana", "{title} {name}", title=title, name=game.name(player))


def sentence(phrase: Text | None) -> Text | None:
    """End a phrase with a full stop, so that a voice pauses after it."""
    # Translators: makes a sentence of a caption, to be read aloud.
    return say("{phrase}.", phrase=phrase) if phrase else None
