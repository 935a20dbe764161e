"""The real server, with made-up network addresses that it reads from a file."""

import sys
from pathlib import Path

from gevent import monkey

monkey.patch_all()

from companion.cli import serving  # noqa: E402
from companion.web.addresses import Address  # noqa: E402

listing = Path(sys.argv.pop(1))
serving.machine_addresses = lambda: [Address(ip, "wlan0") for ip in listing.read_text().split()]
serving.serve()
