import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from patience._errors import PatienceError
from patience._search.cores import on_every_core

WAITING = """
import signal, time
from functools import partial
from patience._search.cores import on_every_core
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    list(on_every_core([partial(time.sleep, 600)] * 3))
except KeyboardInterrupt:
    print("stopped")
"""


def test_answers_come_in_order_and_a_dead_process_is_reported():
    assert list(on_every_core(partial(pow, n, 2) for n in range(4))) == [0, 1, 4, 9]
    with pytest.raises(PatienceError, match="stopped before it had an answer"):
        list(on_every_core([partial(sys.exit, 1)]))


@pytest.mark.parametrize(("stop", "said"), [(signal.SIGKILL, b""), (signal.SIGINT, b"stopped\n")])
def test_no_process_outlives_its_parent(stop, said):
    command = [sys.executable, "-c", WAITING]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as parent:
        while not any(child.num_threads() > 1 for child in parent.children()):
            assert parent.poll() is None
            time.sleep(0.02)
        children = parent.children()
        parent.send_signal(stop)
        assert parent.stdout.read() == said
    deadline = time.monotonic() + 60
    while any(map(is_working, children)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
