"""Time a first run, a whole pip install and a rebuild, each from a fresh clone of HEAD.

Any Python from 3.11 runs it. It needs git, a C compiler and the package index.
"""

import os
import pty
import resource
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

ROOT = Path(__file__).parent.parent
WAIT = "from patience._search import build; build.wait_for_build(); assert build.is_compiled()"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def timed(label: str, *, cpu: bool = True) -> Iterator[None]:
    """A build in the background is nobody's child, so its CPU time cannot be told."""
    began, used = perf_counter(), children_cpu()
    yield
    spent = f", {children_cpu() - used:.1f} s of CPU" if cpu else ""
    print(f"{label:38} {perf_counter() - began:5.1f} s{spent}", flush=True)


def show_cards(clone: Path) -> None:
    """Start the full-screen table, and stop it at the first card."""
    terminal, end = pty.openpty()
    termios.tcsetwinsize(end, (24, 80))
    command = [clone / "play", "four-seasons", "--tui", "--deal", "2"]
    with subprocess.Popen(command, stdin=end, stdout=end, stderr=end) as game:
        os.close(end)
        shown = b""
        while "♣".encode() not in shown:
            shown += os.read(terminal, 65536)
        game.kill()
    os.close(terminal)


def measure(folder: Path) -> None:
    clone, venv = folder / "clone", folder / "venv"
    python = clone / ".venv/play/bin/python"
    run("git", "clone", ROOT, clone)

    with timed("a venv and Textual"):
        run(sys.executable, "-m", "venv", venv)
        run(venv / "bin/pip", "install", "textual")
    with timed("the first ./play, to cards"):
        show_cards(clone)
    with timed("from then until it is compiled", cpu=False):
        run(python, "-c", WAIT)

    source = min(clone.glob("src/**/*.pxd")).with_suffix(".py")
    source.write_bytes(source.read_bytes() + b"# Edited.\n")
    with timed(f"rebuilding after editing {source.name}", cpu=False):
        run(clone / "play", "--version")
        run(python, "-c", WAIT)

    with timed("pip install, with Textual there"):
        run(venv / "bin/pip", "install", clone)
    run(venv / "bin/python", "-c", WAIT)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"PATIENCE_HOME": folder, "PYTHON": sys.executable}
        os.environ |= {"TERM": "xterm", "LC_ALL": "C.UTF-8"}
        measure(Path(folder))


if __name__ == "__main__":
    main()
