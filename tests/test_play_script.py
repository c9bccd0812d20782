"""./play, in a copy of the checkout. A stand-in Python spares the tests a real installation."""

import os
import shutil
import subprocess

import pytest
from driver import ROOT, TIMEOUT

STAND_IN = """\
#!/bin/sh
case "$*" in
    "-m venv --clear "*) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
    "-m pip install "*) cat >/dev/null; echo installed "$(cat "$6"/src/*)"; exit "${PIP_EXIT:-0}" ;;
    "-P -m patience"*) shift 3; printf '[%s]' "$PWD" "$@" "$(cat)" ;;
esac
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "my checkout"
    (folder / "src").mkdir(parents=True)
    for name in ("play", "LICENSE", "MANIFEST.in", "README.md", "pyproject.toml", "setup.py"):
        shutil.copy(ROOT / name, folder)
    (folder / "src/game.py").write_text("first")
    return folder


def play(checkout, *arguments, python=STAND_IN, **env):
    stand_in = checkout.parent / "python"
    stand_in.write_text(python)
    stand_in.chmod(0o755)
    return subprocess.run(
        [checkout / "play", *arguments],
        input="typed",
        capture_output=True,
        text=True,
        cwd=checkout.parent,
        env=os.environ | {"PYTHON": str(stand_in), **env},
        timeout=TIMEOUT,
    )


def test_it_installs_once_and_again_after_a_change(checkout):
    first = play(checkout, "--deck", "my deck")
    assert first.stdout == f"[{checkout.parent}][--deck][my deck][typed]"
    assert "installed first" in first.stderr
    assert play(checkout).stderr == ""
    (checkout / "src/game.py").write_text("second")
    assert "installed second" in play(checkout).stderr


def test_a_failed_installation_is_tried_again(checkout):
    failed = play(checkout, PIP_EXIT="1")
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "installed first" in play(checkout).stderr


def test_an_old_python_is_named(checkout):
    done = play(checkout, python='#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n')
    assert done.returncode == 2
    assert "needs Python 3.11 or later" in done.stderr
    assert "Python 3.9.2" in done.stderr
