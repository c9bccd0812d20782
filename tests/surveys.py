"""Running surveys and reading their files."""

import json
import subprocess
import time

from driver import PATIENCE, TIMEOUT


def start(*arguments):
    command = [PATIENCE, "survey", *map(str, arguments)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    )


def results(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def deals(path):
    return sorted(int(result["deal"]) for result in results(path))


def wait_for_results(process, path):
    deadline = time.monotonic() + TIMEOUT
    while not (path.exists() and path.stat().st_size):
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.01)
