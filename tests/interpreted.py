"""Run code against the package as it is on a machine with no C compiler."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import patience

_GUARD = "from patience._search.build import is_compiled; assert not is_compiled()\n"


def run_interpreted(code: str) -> str:
    """What the code prints when it imports a copy of `patience` with no compiled modules."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(
            Path(patience.__file__).parent,
            Path(folder, "patience"),
            ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"),
        )
        path = os.pathsep.join([folder, *sys.path])
        done = subprocess.run(
            [sys.executable, "-S", "-c", _GUARD + code],  # -S leaves out a checkout's import hook.
            env={**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
    assert done.returncode == 0, done.stderr
    return done.stdout
