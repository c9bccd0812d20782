"""Surveys on a real Dask scheduler and workers, all started here on loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from driver import TIMEOUT, refusal, run
from saved_games import report, square
from surveys import deadly, deals, on_start_up, results, start, wait_for_results

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def allowed_failures():
    return 3


@pytest.fixture
def cluster(tmp_path, allowed_failures):
    processes = []

    def launch(module, *arguments, env=()):
        command = [sys.executable, "-m", f"distributed.cli.{module}", *LOOPBACK, *arguments]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)} | dict(env)
        processes.append(subprocess.Popen(command, env=environment))
        return processes[-1]

    try:
        contact = str(tmp_path / "scheduler.json")
        scheduler = launch(
            "dask_scheduler",
            "--port",
            "0",
            "--scheduler-file",
            contact,
            env={"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": str(allowed_failures)},
        )
        with distributed.Client(scheduler_file=contact, timeout=TIMEOUT) as client:
            address = client.scheduler.address
            yield SimpleNamespace(
                client=client,
                address=address,
                scheduler=scheduler,
                add_worker=lambda name, env=(): launch(
                    "dask_worker", address, "--name", name, "--nthreads", "1", "--no-nanny", env=env
                ),
            )
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_worker_killed_midway_loses_no_deal(cluster, out):
    count = 150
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
    for line in results(out)[::75]:
        assert line["score"] == square(line["deal"]).start().solve().score


@pytest.mark.parametrize("allowed_failures", [0])  # So that it takes three workers, not twelve.
def test_a_deal_that_kills_its_workers_spares_the_rest(cluster, out, tmp_path):
    environment = deadly(tmp_path, "deal == 3")
    worker = cluster.add_worker("first", environment)
    arguments = ("--deals", "1-12", "--scheduler", cluster.address, "--out", out)
    with start("blackjack-square", *arguments) as survey:
        deadline = time.monotonic() + TIMEOUT
        while survey.poll() is None and time.monotonic() < deadline:
            if worker.poll() is not None:
                worker = cluster.add_worker(f"after {worker.pid}", environment)
            time.sleep(0.05)
        survey.kill()
        _, errors = survey.communicate()
    assert survey.returncode == 0, errors
    assert re.findall(r"Deal (\d+) kills", errors) == ["3"]
    assert deals(out) == [1, 2, *range(4, 13)]


@pytest.mark.parametrize(
    ("installation", "fault"),
    [
        ("import sys; sys.modules['patience'] = None", "lacks patience"),
        ("import patience; patience.__version__ = '0.9'", "has patience .0.9."),
    ],
    ids=["none", "another version"],
)
def test_a_worker_without_this_version_is_named(cluster, out, tmp_path, installation, fault):
    cluster.add_worker("misfit", on_start_up(tmp_path / "misfit", installation))
    arguments = ("--deals", "1-9", "--scheduler", cluster.address, "--out", out)
    done = run("survey", "blackjack-square", *arguments)
    (address,) = cluster.client.nthreads()
    assert (done.returncode, deals(out)) == (2, [])
    assert re.search(f"the worker at {address} {fault}", done.stderr)


@pytest.mark.parametrize(
    ("blow", "cause"),
    [(signal.SIGKILL, "scheduler"), (signal.SIGSTOP, "has not answered for 3 s")],
    ids=["killed", "frozen"],
)
def test_a_lost_scheduler_is_reported(cluster, out, tmp_path, monkeypatch, blow, cause):
    cluster.add_worker("only")
    hurry = "from patience._survey import cluster; cluster._ANSWER_SECONDS = 3"
    monkeypatch.setenv("PYTHONPATH", on_start_up(tmp_path / "hurry", hurry)["PYTHONPATH"])
    arguments = ("--deals", "1-1000000", "--scheduler", cluster.address, "--out", out)
    with start("blackjack-square", *arguments) as survey:
        wait_for_results(survey, out)
        cluster.client.close()
        cluster.scheduler.send_signal(blow)
        _, errors = survey.communicate(timeout=TIMEOUT)
    assert survey.returncode == 2
    assert "Traceback" not in errors
    assert cause in errors
    assert errors.endswith("run the same command to go on\n")
    assert len(deals(out)) == len(set(deals(out))) > 0


def test_a_scheduler_that_accepts_a_connection_and_says_nothing_is_given_up(out, tmp_path):
    hurry = "from patience._survey import cluster; cluster._CONNECT_SECONDS = 0.5"
    with socket.create_server(("127.0.0.1", 0)) as frozen:
        address = f"tcp://127.0.0.1:{frozen.getsockname()[1]}"
        arguments = ("--deals", "1-2", "--scheduler", address, "--out", out)
        done = run("survey", "four-seasons", *arguments, env=on_start_up(tmp_path / "hurry", hurry))
    assert "no Dask scheduler answers" in refusal(done)


def test_an_address_that_is_not_one_is_refused(out):
    arguments = ("--deals", "1-2", "--scheduler", "nonsense://", "--out", out)
    assert "is not an address" in refusal(run("survey", "blackjack-square", *arguments))


def test_players_in_files_are_evaluated_and_marked_there(cluster, tmp_path):
    (player := tmp_path / "mine.py").write_text("def first(game): return game.legal_moves()[0]")
    cluster.add_worker("one")
    cluster.client.wait_for_workers(1, TIMEOUT)
    command = "evaluate", f"{player}:first", "blackjack-square", "--deals", "1-4"
    assert report(*command, "--scheduler", cluster.address) == report(*command, "--jobs", 1)

    (folder := tmp_path / "class").mkdir()
    (folder / "ann.py").write_bytes(player.read_bytes())
    (folder / "bob.py").write_text("import os\ndef first(game): os._exit(1)")
    options = "--deals=1-2", "--function=first", "--against", "--scheduler", cluster.address
    students = report("mark", folder, "blackjack-square", *options)["students"]
    assert [each["endings"] for each in students] == [{"finished": 2}, {"crash": 2}]
