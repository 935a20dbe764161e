"""The `companion` command with short timeouts and few descriptors, so that tests meet them soon."""

import resource
import sys

from gevent import monkey

COMMAND = (sys.executable, "-m", "tests.support.impatient")
CRAMPED_COMMAND = (*COMMAND, "cramped")
DESCRIPTORS = 128

if __name__ == "__main__":
    monkey.patch_all()
    from companion.__main__ import main
    from companion.server import connections, socket_guard

    if sys.argv[1] == "cramped":
        del sys.argv[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (DESCRIPTORS, DESCRIPTORS))
    else:
        connections.SILENT_SECONDS = socket_guard.SECONDS_TO_JOIN = 1.5
        connections.IDLE_SECONDS = 3
    main()
