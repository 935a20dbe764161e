"""When the server collects garbage. The settings are global, so each case is a process."""

import subprocess
import sys

from tests.support.server import CHECKOUT

SCRIPT = """
import gc, gevent
from companion.cli import garbage

garbage.MEASURING_SECONDS = 0.001
garbage.schedule_collections()
before = gc.get_stats()[2]["collections"]
for _ in range(100):
    batch = [[] for _ in range(5000)]
    if {cyclic}:
        for each in batch:
            each.append(each)
    gc.collect(1)  # They grow old, as an open socket does.
    gevent.sleep(0.005)
print(len(gc.get_objects()), gc.get_stats()[2]["collections"] - before)
"""


def objects_and_full_collections(cyclic):
    command = [sys.executable, "-c", SCRIPT.format(cyclic=cyclic)]
    return [*map(int, subprocess.check_output(command, cwd=CHECKOUT, timeout=120).split())]


def test_half_a_million_old_cycles_do_not_pile_up():
    assert objects_and_full_collections(cyclic=True)[0] < 50_000


def test_there_is_no_full_collection_while_memory_is_level():
    assert objects_and_full_collections(cyclic=False)[1] == 0
