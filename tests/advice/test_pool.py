import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from queue import SimpleQueue

import psutil
import pytest
from driver import TIMEOUT
from surveys import evaluated

import patience
from patience._errors import PatienceError
from patience._search.pool import on_every_core, usable_cores
from patience._search.searcher import ProcessSearcher

WAITING = """
import signal, time
from functools import partial
from patience._search.pool import on_every_core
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


def test_an_unexpected_error_comes_back_in_one_line():
    with pytest.raises(PatienceError, match=r"^a worker failed with 'ZeroDivisionError: .*'$"):
        list(on_every_core([partial(divmod, 1, 0)]))


def test_work_runs_in_place_where_no_process_can_be_started(monkeypatch):
    expected = patience.evaluate("greedy", "blackjack-square", [1, 2]).mean_score
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(subprocess, "Popen", None)
    assert usable_cores() == 1
    assert list(on_every_core([os.getpid] * 2, racing=True)) == [os.getpid()] * 2
    assert patience.evaluate("greedy", "blackjack-square", [1, 2], jobs=2).mean_score == expected


def test_a_searcher_keeps_an_idle_worker_and_kills_a_busy_one():
    calls, told = SimpleQueue(), []
    searcher = ProcessSearcher(calls.put)

    def start(code, **options):
        search = partial(evaluated, code)
        searcher.start(search, told.append, lambda done, _: told.append(done), **options)

    def heard():
        calls.get(timeout=TIMEOUT)()
        return told.pop()

    start("os.getpid()")
    first = heard()
    start("1 / 0", delay=600)
    start("progress(os.getpid(), 0), time.sleep(600)")
    assert (heard(), searcher.busy) == (first, True)
    start("os.getpid()")
    second = heard()
    assert (second != first, searcher.busy) == (True, False)
    searcher.close()
    assert not psutil.pid_exists(second)
    wait_for_end(first)
    assert calls.empty()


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
    for child in children:
        wait_for_end(child.pid)


def wait_for_end(pid):
    deadline = time.monotonic() + TIMEOUT
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.02)
