"""Start a build that outlives its starter, unless one is running or would only fail again."""

import fcntl
import os
import sys
import time
from io import FileIO

from checkout import engine

RETRY_SECONDS = 600  # The cause of a failure may pass unseen: no network, or a full disk.


def build_inputs() -> bytes:
    """The sources and settings of a build. A failed one is retried at once if they change."""
    settings = [os.environ.get(name) for name in ("CC", "CFLAGS", "LDFLAGS")]
    project = engine.read(f"{engine.ROOT}/pyproject.toml")
    return repr((engine.current_edition(), settings, project)).encode()


def start_if_needed() -> str | None:
    """Return a warning if the last build failed or was interrupted."""
    if engine.is_built() or engine.is_building() or engine.missing_tool():
        return None
    has_failed = engine.read(engine.FAILED) == build_inputs()
    if has_failed and time.time() - os.path.getmtime(engine.FAILED) < RETRY_SECONDS:
        return f"compiling the solvers failed, so they will be slow; see {engine.LOG}"
    was_interrupted = os.path.exists(engine.UNFINISHED)
    if start(niceness=10) and (was_interrupted or has_failed):
        how = "was interrupted" if was_interrupted else "failed"
        return f"compiling the solvers {how}, and has begun again; see {engine.LOG}"
    return None


def start(niceness: int) -> bool:
    """Start a build, or return False if another process has started one."""
    import subprocess

    os.makedirs(engine.EDITIONS, exist_ok=True)
    with FileIO(engine.LOCK, "a+") as lock:
        while not engine.try_lock(lock, fcntl.LOCK_EX):
            if engine.is_building():  # If not, someone was merely looking.
                return False
        FileIO(engine.UNFINISHED, "w").close()
        builder = [sys.executable, "-P", "-u", "-m", "checkout.builder"]
        with FileIO(engine.LOG, "w") as log:
            subprocess.Popen(
                ["nohup", "nice", "-n", str(niceness), *builder],
                stdin=lock,  # So every process of the build inherits the lock.
                stdout=log,
                stderr=log,
                cwd=engine.ROOT,
                # Out of Ctrl-C's reach. In a session of its own, Linux would ignore its niceness.
                process_group=0,
            )
    return True
