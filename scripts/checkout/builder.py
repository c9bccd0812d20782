"""The process that compiles the engine and publishes it. `background.start` gives it the lock."""

import fcntl
import os
import shutil
import subprocess
import sys
import tomllib
import traceback
from contextlib import suppress
from pathlib import Path

from checkout import background, engine

TOOLS, WORK, OUTPUT, SPARE = (Path(engine.HOME, name) for name in ("tools", "work", "out", "spare"))


def main() -> None:
    print(f"Compiling in process group {os.getpgrp()}.")
    failed = Path(engine.FAILED)
    failed.unlink(missing_ok=True)
    while not os.path.isdir(edition := engine.current_edition()):
        build_inputs = background.build_inputs()
        try:
            install_tools()
            compile_modules()
            if engine.current_edition() == edition:  # Or else a source was edited meanwhile.
                publish(edition)
        except (OSError, subprocess.CalledProcessError, CompilerError):
            traceback.print_exc(limit=0)
            if background.build_inputs() == build_inputs:
                failed.write_bytes(build_inputs)
                break
    os.remove(engine.UNFINISHED)


class CompilerError(Exception):
    pass


def install_tools() -> None:
    """Install the build tools in their own folder, so that pip disturbs no running game."""
    wanted = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    receipt = TOOLS / "receipt"
    if not receipt.exists() or receipt.read_text() != repr(wanted):
        shutil.rmtree(TOOLS, ignore_errors=True)
        run("-m", "pip", "install", "--no-input", "--target", str(TOOLS), *wanted)
        receipt.write_text(repr(wanted))


def compile_modules() -> None:
    run("setup.py", "build_ext", "--build-temp", str(WORK), "--build-lib", str(OUTPUT))
    if not any(path.is_file() for path in OUTPUT.rglob("*")):
        raise CompilerError("the C compiler failed; its reason is above")


def run(*arguments: str) -> None:
    path = os.pathsep.join(filter(None, [str(TOOLS), os.environ.get("PYTHONPATH")]))
    done = subprocess.run([sys.executable, "-P", *arguments], env=os.environ | {"PYTHONPATH": path})
    if done.returncode < 0:
        sys.exit(f"Interrupted by signal {-done.returncode}.")
    done.check_returncode()


def publish(edition: str) -> None:
    """Add the new edition and remove unused ones, by renaming, so none is seen half made."""
    shutil.rmtree(SPARE, ignore_errors=True)
    for old in Path(engine.EDITIONS).iterdir():
        folder = os.open(old, os.O_RDONLY)
        with suppress(OSError):  # A running game holds it.
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(old.rename(SPARE))
        os.close(folder)
    shutil.copytree(OUTPUT, SPARE)
    SPARE.rename(edition)
    print("Done.")


if __name__ == "__main__":
    main()
