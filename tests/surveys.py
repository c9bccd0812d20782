"""Running surveys and reading their files."""

import json
import os
import subprocess
import time

from driver import PATIENCE, TIMEOUT


def start(*arguments):
    command = [PATIENCE, "survey", *map(str, arguments)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    )


def on_start_up(folder, code):
    """An environment in which every Python process runs this code first."""
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(code)
    return {"PYTHONPATH": os.pathsep.join(filter(None, (str(folder), os.getenv("PYTHONPATH"))))}


def deadly(tmp_path, condition):
    """An environment in which a worker dies as it begins any `deal` that meets the condition."""
    code = f"""
import os
from patience._survey.job import SurveyJob
def result(job, text, real=SurveyJob.result):
    deal = int(text)
    return os._exit(1) if {condition} else real(job, text)
SurveyJob.result = result
"""
    return on_start_up(tmp_path / "deadly", code)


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


def evaluated(code, progress):
    """A search for a worker, which can import this module but not a test's."""
    return eval(code)
