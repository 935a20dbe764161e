"""When the server collects garbage. The settings are global, so each case is a process."""

import subprocess
import sys

from tests.support.server import CHECKOUT

SCRIPT = """
import gc, gevent
from companion.cli.garbage import Collector

class Cycle:
    pass

def app(environ, respond):
    cycle = Cycle()
    cycle.itself = cycle
    gevent.sleep(environ["seconds"])
    gc.collect(1)
    return []

collector = Collector(app)
before = gc.get_stats()[2]["collections"]
for _ in range({staying}):
    gevent.spawn(collector, dict(seconds=600), None)
for _ in range(5200):
    collector(dict(seconds=0), None)
cycles = sum(isinstance(each, Cycle) for each in gc.get_objects())
print(cycles - {staying}, gc.get_stats()[2]["collections"] - before)
"""


def garbage_and_full_collections(staying):
    command = [sys.executable, "-c", SCRIPT.format(staying=staying)]
    return [*map(int, subprocess.check_output(command, cwd=CHECKOUT, timeout=120).split())]


def test_what_ended_requests_leave_does_not_pile_up():
    garbage, _ = garbage_and_full_collections(staying=0)
    assert garbage <= 500


def test_full_collections_are_rarer_when_more_sockets_make_them_slower():
    garbage, collections = garbage_and_full_collections(staying=2000)
    assert (garbage <= 2000, collections) == (True, 2)
