"""Reads each script's source files as JSON, and writes each script's messages, for the build."""

import json
import sys

from companion.locale.extraction import extract

messages = [each for each in extract("frontend") if each.id]
listing = {
    script: [
        [message.context, *([message.id] if isinstance(message.id, str) else message.id)]
        for message in sorted(messages)
        if any(file in sources for file, _line in message.locations)
    ]
    for script, sources in json.load(sys.stdin).items()
}
json.dump(listing, sys.stdout)
