"""The import hook that finds patience, with an engine that is all compiled or all interpreted."""

import fcntl
import os
import sys
import time
from importlib import machinery

from checkout import engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_COMPILED = (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES)
_INTERPRETED = (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES)


class EngineFinder:
    """Chooses the engine when its first module is imported. `patience._search.build` asks it."""

    def __init__(self) -> None:
        self.has_chosen = False
        self.edition: str | None = None

    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: object = None
    ) -> machinery.ModuleSpec | None:
        if name == "patience" and _finds_stand_in():
            return machinery.FileFinder(engine.SOURCE, _INTERPRETED).find_spec(name)
        if not name.startswith("patience.") or not path or not path[0].startswith(engine.SOURCE):
            return None
        is_engine = os.path.exists(f"{path[0]}/{name.rpartition('.')[2]}.pxd")
        if is_engine and not self.has_chosen:
            self.edition, self.has_chosen = _hold(engine.current_edition()), True
        if self.edition:
            folder = self.edition + path[0].removeprefix(engine.SOURCE)
            spec = machinery.FileFinder(folder, _COMPILED).find_spec(name)
            if spec and spec.loader:  # Without a loader it is a mere folder.
                return spec
            if is_engine:
                raise ImportError(f"{name} is newer than this process's engine; start again")
        # Python itself would prefer any extension that was once built beside the source.
        return machinery.FileFinder(path[0], _INTERPRETED).find_spec(name)

    def is_building(self) -> bool:
        return engine.is_building()

    def why_slow(self) -> str | None:
        is_building = engine.is_building()  # First, or a build that ends now would seem lost.
        if self.edition or (not self.has_chosen and engine.is_built()):
            return None
        if engine.is_built():
            cause = "it began before the solvers were compiled; the next run will be fast"
        elif is_building:
            cause = "the solvers are still being compiled"
        elif lack := engine.missing_tool():
            cause = f"this machine has {lack}"
        elif os.path.exists(engine.UNFINISHED):
            cause = f"compiling the solvers was interrupted; see {engine.LOG}"
        elif os.path.exists(engine.FAILED):
            cause = f"compiling the solvers failed; see {engine.LOG}"
        else:
            cause = "the solvers have changed; the next ./play will compile them"
        return f"This is slow because {cause}."

    def wait_for_build(self, progress: "Callable[[int, int], None] | None") -> None:
        told = None
        while engine.is_building():
            if progress and (now := engine.progress()) != told:
                progress(*now)
                told = now
            time.sleep(0.1)


def _finds_stand_in() -> bool:
    """False if PYTHONPATH names another copy of patience, which then comes first."""
    spec = machinery.PathFinder.find_spec("patience")
    return not spec or (spec.origin or sys.prefix).startswith(sys.prefix)


def _hold(edition: str) -> str | None:
    """The edition, if it is there, locked against removal until this process ends."""
    try:
        fcntl.flock(os.open(edition, os.O_RDONLY), fcntl.LOCK_SH)
    except FileNotFoundError:
        return None
    return edition if os.path.isdir(edition) else None


FINDER = EngineFinder()
sys.meta_path.insert(0, FINDER)
