"""One line for each event, with no names, codes or secrets."""

import hashlib
import logging
import sys
import time
import traceback
from pathlib import Path

from companion.services.parties import Snapshot

logger = logging.getLogger("companion")


class OneLine(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def format(self, record: logging.LogRecord) -> str:
        message = " ".join(record.getMessage().split())
        if record.exc_info and (error := record.exc_info[1]):
            # Its own message, or the request's path, could hold a name or a host link.
            frames = traceback.extract_tb(error.__traceback__)[-6:]
            where = ",".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames)
            message = f"event=exception type={type(error).__name__} at={where}"
        return f"{self.formatTime(record, '%Y-%m-%dT%H:%M:%SZ')} {record.levelname} {message}"


def start_logging() -> None:
    """Log to stderr. A terminal gets only warnings, since more would scroll the QR code away."""
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    for library in ("socketio", "engineio"):
        # They warn of what a client does wrong, so any client could fill the log.
        logging.getLogger(library).setLevel(logging.ERROR)
    logger.setLevel(logging.WARNING if sys.stderr.isatty() else logging.INFO)


def log_entry(_before: Snapshot, after: Snapshot) -> None:
    party = hashlib.sha256(after.code.encode()).hexdigest()[:4]  # Too short to lead back to a code.
    primary_event = after.party.recent[-1].primary_event.__struct_config__.tag
    logger.info("event=%s party=%s entry=%d", primary_event, party, after.party.version)
