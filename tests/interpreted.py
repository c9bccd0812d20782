"""Run code against the package as it is on a machine with no C compiler."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import patience

_GUARD = "import patience._kit.network as _n; assert _n.__file__.endswith('.py'), _n.__file__\n"


def run_interpreted(code: str) -> str:
    """What the code prints when it imports a copy of `patience` with no compiled modules."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(
            Path(patience.__file__).parent,
            Path(folder, "patience"),
            ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"),
        )
        done = subprocess.run(
            [sys.executable, "-c", _GUARD + code],
            env={**os.environ, "PYTHONPATH": folder, "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
    assert done.returncode == 0, done.stderr
    return done.stdout
