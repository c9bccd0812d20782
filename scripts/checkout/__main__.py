"""`./play`: see that the engine is compiled or on its way, and play without waiting for it."""

import runpy
import sys

from checkout import background

try:
    if news := background.start_if_needed():
        print(f"play: {news}", file=sys.stderr)
except OSError as error:
    print(f"play: cannot start compiling the solvers and coaches: {error}", file=sys.stderr)
runpy.run_module("patience", run_name="__main__")
