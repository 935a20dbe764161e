"""What the table screen is told to perform."""

from typing import Literal

from msgspec import Struct

from companion.common.messages import Text
from companion.party.state.players import Order
from companion.views.reports.awards import Emblem
from companion.views.rulings import Answer

Kind = Literal[
    "join",
    "out",
    "coronation",
    "foul",
    "duel",
    "hand_end",
    "match_point",
    "decree",
    "repeal",
    "breach",
    "handed_out",
    "payback",
    "forfeit",
    "social",
    "revolution",
    "impeachment",
    "swap",
    "ruling",
    "podium",
    "award",
]


class RuleText(Struct, frozen=True):
    """A rule, a decree or a forfeit, to be shown in full."""

    title: Text | None
    text: Text | None


class Announcement(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Something that has just happened, put into words. It never tells who drinks."""

    kind: Kind
    spoken: Text
    """All of it in a sentence or two, for screen readers and the announcer."""
    headline: Text
    players: Order = ()
    """Whom it is about."""
    others: Order = ()
    """Who else has a part in it, such as a fallen President or whoever called a breach."""
    kicker: Text | None = None
    """A few words above the headline."""
    story: Text | None = None
    stamp: Text | None = None
    """A word or two, stamped on `players`."""
    scroll: RuleText | None = None
    footnote: Text | None = None
    place: int | None = None
    """Of someone who is out, or on the podium."""
    emblem: Emblem | None = None
    """An award's."""
    ruling: Answer | None = None


class TimedAnnouncement(Announcement, frozen=True, kw_only=True):
    entry: int
    until: int
    """After this time it is too late to show it."""


class Moment(TimedAnnouncement, frozen=True, kw_only=True):
    """An announcement, with when and for how long the table screen performs it."""

    id: str
    at: int
    """When it happened. A screen that was asleep then does not perform it."""
    importance: int
    """The highest of those waiting goes first, and cuts a lower one short."""
    lasts: int
    """In milliseconds. 0 for one that is only heard, since its seat already shows it."""
