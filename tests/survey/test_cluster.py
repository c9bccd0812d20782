"""Surveys on a real Dask scheduler and workers, all started here on loopback."""

import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from driver import TIMEOUT, refusal, run
from saved_games import SQUARE, square
from surveys import deals, results, start, wait_for_results

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def cluster(tmp_path):
    processes = []

    def launch(module, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.{module}", *LOOPBACK, *arguments]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
        processes.append(subprocess.Popen(command, env=environment))
        return processes[-1]

    try:
        contact = str(tmp_path / "scheduler.json")
        scheduler = launch("dask_scheduler", "--port", "0", "--scheduler-file", contact)
        with distributed.Client(scheduler_file=contact, timeout=TIMEOUT) as client:
            address = client.scheduler.address
            yield SimpleNamespace(
                client=client,
                address=address,
                scheduler=scheduler,
                add_worker=lambda name: launch(
                    "dask_worker", address, "--name", name, "--nthreads", "1", "--no-nanny"
                ),
            )
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_worker_killed_midway_loses_no_deal(cluster, out):
    count = 300
    doomed = cluster.add_worker("doomed")
    cluster.client.wait_for_workers(1, TIMEOUT)
    arguments = ("--deals", f"1-{count}", "--scheduler", cluster.address, "--out", out)
    with start("blackjack-square", *arguments) as survey:
        wait_for_results(survey, out)
        doomed.send_signal(signal.SIGSTOP)  # So that it dies with work in its hands.
        deadline = time.monotonic() + TIMEOUT
        while not any(cluster.client.processing().values()):
            assert time.monotonic() < deadline
        doomed.kill()
        assert len(out.read_text().splitlines()) < count
        cluster.add_worker("heir")
        output, errors = survey.communicate(timeout=TIMEOUT)
    assert survey.returncode == 0, errors
    assert f"{count} deals" in output
    assert deals(out) == list(range(1, count + 1))
    for line in results(out)[::50]:
        assert line["score"] == SQUARE.advisor().solve(square(line["deal"]).start()).score


def test_a_lost_scheduler_is_reported(cluster, out):
    cluster.add_worker("only")
    arguments = ("--deals", "1-1000000", "--scheduler", cluster.address, "--out", out)
    with start("blackjack-square", *arguments) as survey:
        wait_for_results(survey, out)
        cluster.client.close()
        cluster.scheduler.kill()
        _, errors = survey.communicate(timeout=TIMEOUT)
    assert survey.returncode == 2
    assert "Traceback" not in errors
    assert errors.endswith("run the same command to go on\n")
    assert len(deals(out)) == len(set(deals(out))) > 0


def test_an_address_that_is_not_one_is_refused(out):
    arguments = ("--deals", "1-2", "--scheduler", "nonsense://", "--out", out)
    assert "is not an address" in refusal(run("survey", "blackjack-square", *arguments))
