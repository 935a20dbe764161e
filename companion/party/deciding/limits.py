"""The limits on one party. An import accepts whatever play accepts within them."""

from companion.common.refusals import NotNow
from companion.party.log import Party

MOST_ENTRIES = 50_000
MOST_PENALTIES = 50_000
MOST_BYTES = 15 * 1024 * 1024
MOST_DECREES_EVER = 2_000

# A full party has this much spare room, for commands that end it, guard it or decline a penalty.
SPARE_ENTRIES = 1_000
SPARE_BYTES = 512 * 1024


def is_full(party: Party) -> bool:
    penalties = len(party.game.ledger.penalties)
    return party.version >= MOST_ENTRIES or party.size >= MOST_BYTES or penalties >= MOST_PENALTIES


def has_spare_room(party: Party) -> bool:
    """Return whether a full party still has room for a decline, a bar and the like.

    Half of the spare room is kept for ending and locking, which cannot be repeated for ever.
    """
    entries, size = MOST_ENTRIES + SPARE_ENTRIES // 2, MOST_BYTES + SPARE_BYTES // 2
    return party.version < entries and party.size < size


def party_full() -> NotNow:
    return NotNow("party_full", "This party’s log is full. A host can end it, and play again.")
