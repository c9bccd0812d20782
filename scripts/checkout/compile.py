"""Bring the compiled engine up to date now, and wait for it. `./check` does, to test it."""

import sys

from checkout import background, engine
from checkout.hook import FINDER


def show(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"Compiling: {done} of {total} modules\r", end="", file=sys.stderr, flush=True)


def main() -> None:
    FINDER.wait_for_build(show)
    if engine.is_built():
        return
    if lack := engine.missing_tool():
        print(f"This machine has {lack}, so the engine stays interpreted.", file=sys.stderr)
        return
    background.start(niceness=0)
    FINDER.wait_for_build(show)
    if not engine.is_built():
        sys.stderr.buffer.write(engine.read(engine.LOG))
        sys.exit(f"Compiling failed. The log above is {engine.LOG}")


if __name__ == "__main__":
    main()
