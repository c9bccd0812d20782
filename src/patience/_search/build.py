"""Whether the engine is compiled, and if not, why.

pip settles that once and for all. In a checkout it can change while a game is on: there an import
hook, which `./play` sets up, serves the engine and answers these questions.
"""

import os
import sys
from collections.abc import Callable
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Protocol, runtime_checkable

Progress = Callable[[int, int], None]
"""Is told how many modules are built, and of how many."""


def is_compiled() -> bool:
    """About the engine that this process has, or would get if it imported it now."""
    return why_slow() is None


def is_building() -> bool:
    return _engine().is_building()


def why_slow() -> str | None:
    """A sentence for a player who is kept waiting, or None if the engine is compiled."""
    return _engine().why_slow()


def wait_for_build(progress: Progress | None = None) -> None:
    """Call this before importing the engine: a process keeps the kind that it began with."""
    _engine().wait_for_build(progress)


@runtime_checkable
class _Engine(Protocol):
    def is_building(self) -> bool: ...
    def why_slow(self) -> str | None: ...
    def wait_for_build(self, progress: Progress | None) -> None: ...


class _Installed:
    def is_building(self) -> bool:
        return False

    def why_slow(self) -> str | None:
        package = os.path.dirname(os.path.dirname(__file__))
        names = (name for _, _, files in os.walk(package) for name in files)
        if any(name.endswith(EXTENSION_SUFFIXES[0]) for name in names):
            return None
        return "This is slow because patience was installed without a working C compiler."

    def wait_for_build(self, progress: Progress | None) -> None:
        pass


def _engine() -> _Engine:
    return next((hook for hook in sys.meta_path if isinstance(hook, _Engine)), _Installed())
