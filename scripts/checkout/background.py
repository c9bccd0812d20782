"""Start a build that outlives its starter, unless one is running or would only fail again."""

import fcntl
import os
import sys
import time
from io import FileIO

from checkout import engine

RETRY_SECONDS = 600  # The cause of a failure may pass unseen: no network, or a full disk.


def attempt() -> bytes:
    """What decides how a build ends, as far as can be seen from here."""
    settings = [os.environ.get(name) for name in ("CC", "CFLAGS", "LDFLAGS")]
    project = engine.read(f"{engine.ROOT}/pyproject.toml")
    return repr((engine.current_edition(), settings, project)).encode()


def start_if_needed() -> str | None:
    """Returns any bad news of the last build."""
    if engine.is_built() or engine.is_building() or engine.missing_tool():
        return None
    has_failed = engine.read(engine.FAILED) == attempt()
    if has_failed and time.time() - os.path.getmtime(engine.FAILED) < RETRY_SECONDS:
        return f"compiling the solvers failed, so they will be slow; see {engine.LOG}"
    was_interrupted = os.path.exists(engine.UNFINISHED)
    if start(niceness=10) and (was_interrupted or has_failed):
        how = "was interrupted" if was_interrupted else "failed"
        return f"compiling the solvers {how}, and has begun again; see {engine.LOG}"
    return None


def start(niceness: int) -> bool:
    """False if another process has started one."""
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
