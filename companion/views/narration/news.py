"""Chooses the steps that the table is told about, so that seat claims do not hide the play."""

from collections import deque
from itertools import groupby, islice

from companion.party.events.access.devices import ClaimAnswered, SeatClaimed
from companion.party.log import Party, Step

MOST_CLAIMS_IN_A_ROW = 3


def latest_news(party: Party, most: int) -> list[Step]:
    """Return the latest public steps, oldest first, always including the latest step of play."""
    public = (step for step in reversed(party.recent) if not step.is_private)
    steps, play = [*islice(public, most)][::-1], party.play[-1]
    return [play, *steps[1:]] if play.entry.version < steps[0].entry.version else steps


def timeline_steps(party: Party, most: int) -> list[Step]:
    """Return the public steps, oldest first, shortening each run of claims that moved no seat."""
    steps: list[Step] = []
    public = (step for step in party.recent if not step.is_private)
    for are_claims, run in groupby(public, _moved_no_seat):
        steps += deque(run, maxlen=MOST_CLAIMS_IN_A_ROW if are_claims else None)
    return steps[-most:]


def _moved_no_seat(step: Step) -> bool:
    primary_event = step.primary_event
    return isinstance(primary_event, SeatClaimed) or (
        isinstance(primary_event, ClaimAnswered) and not primary_event.approved
    )
