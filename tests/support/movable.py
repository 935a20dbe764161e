"""The real server, with made-up network addresses that it reads from a file.

Each is `IP`, on the Wi-Fi, or `IP@ADAPTER`. Whatever they say, it listens where it is told to.
"""

import sys
from pathlib import Path

from gevent import monkey

monkey.patch_all()

from companion.cli import serving  # noqa: E402
from companion.server.addresses import best_first  # noqa: E402
from companion.web.addresses import Address  # noqa: E402

listing = Path(sys.argv.pop(1))


def listed():
    entries = (each.partition("@") for each in listing.read_text().split())
    return best_first(Address(ip, adapter or "wlan0") for ip, _, adapter in entries)


serving.finder_for = lambda _host: listed
serving.serve()
