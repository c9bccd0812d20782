"""Whether the engine is compiled, and if not, why.

pip settles that once and for all. In a checkout it can change while a game is on: there an import
hook, which `./play` sets up, serves the engine and answers these questions.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Protocol, cast

_Progress = Callable[[int, int], None]


def is_compiled() -> bool:
    """Whether the engine that this process has, or would get now, is compiled."""
    return why_slow() is None


def is_building() -> bool:
    return hook.is_building() if (hook := _hook()) else False


def why_slow() -> str | None:
    """A sentence for a player who is kept waiting, or None if the engine is compiled."""
    return hook.why_slow() if (hook := _hook()) else _why_slow_as_installed()


def wait_for_build(progress: _Progress | None = None) -> None:
    """Call this before importing the engine: a process keeps the kind that it began with."""
    if hook := _hook():
        hook.wait_for_build(progress)


class _Hook(Protocol):
    def is_building(self) -> bool: ...
    def why_slow(self) -> str | None: ...
    def wait_for_build(self, progress: _Progress | None) -> None: ...


def _hook() -> _Hook | None:
    return next((cast(_Hook, hook) for hook in sys.meta_path if hasattr(hook, "why_slow")), None)


@cache
def _why_slow_as_installed() -> str | None:
    package = os.path.dirname(os.path.dirname(__file__))
    names = (name for _, _, files in os.walk(package) for name in files)
    if any(name.endswith(EXTENSION_SUFFIXES[0]) for name in names):
        return None
    return "This is slow because patience was installed without a working C compiler."
