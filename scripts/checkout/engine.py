"""Where the compiled engine is kept, and how its build is going.

Every Python in the environment imports this as it starts, so it imports only what is light.
"""

import fcntl
import os
import zlib
from importlib.machinery import EXTENSION_SUFFIXES
from io import FileIO

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
SOURCE = f"{ROOT}/src"
HOME = f"{ROOT}/.venv/engine{os.path.splitext(EXTENSION_SUFFIXES[0])[0]}"  # One for each Python.
EDITIONS = f"{HOME}/editions"  # An edition is a finished build, named for its sources.
LOG = f"{HOME}/build.log"
LOCK = f"{HOME}/lock"  # Held for as long as any process of a build lives.
UNFINISHED = f"{HOME}/unfinished"  # There from a build's start until it succeeds or fails.
FAILED = f"{HOME}/failed"  # Says what was attempted.


def read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except FileNotFoundError:
        return b""


def modules() -> list[str]:
    """The paths, less their suffix, of the modules that have a .pxd."""
    paths = (f"{folder}/{name}" for folder, _, names in os.walk(SOURCE) for name in names)
    return sorted(path.removesuffix(".pxd") for path in paths if path.endswith(".pxd"))


def current_edition() -> str:
    """The folder that holds, or will hold, what the sources compile to as they now stand."""
    parts = [read(f"{ROOT}/setup.py")]
    for module in modules():
        name = os.fsencode(module.removeprefix(SOURCE))
        parts += [name, read(f"{module}.pxd"), read(f"{module}.py")]
    sources = b"\0".join(parts)
    return f"{EDITIONS}/{len(sources)}-{zlib.crc32(sources):08x}"


def is_built() -> bool:
    return os.path.isdir(current_edition())


def try_lock(file: FileIO | int, kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def is_building() -> bool:
    if not os.path.exists(LOCK):
        return False
    with FileIO(LOCK) as lock:
        return not try_lock(lock, fcntl.LOCK_SH)


def progress() -> tuple[int, int]:
    """How many modules setup.py has last said are built, and of how many."""
    for line in reversed(read(LOG).splitlines()):
        match line.split()[-4:]:
            case [b"Built", done, b"of", total] if (done + total).isdigit():
                return int(done), int(total)
    return 0, len(modules()) + 1  # With Cython's own.


def missing_tool() -> str | None:
    """What this machine lacks to compile with."""
    import shlex
    import shutil
    import sysconfig

    compiler = shlex.split(os.environ.get("CC", sysconfig.get_config_var("CC")))
    if not compiler or not shutil.which(compiler[0]):
        return "no C compiler"
    if not os.path.exists(f"{sysconfig.get_path('include')}/Python.h"):
        return "no headers for Python (on Debian and Ubuntu, python3-dev)"
    return None
