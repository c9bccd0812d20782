"""One student's work: its files, and which of them has the player."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterable, Mapping
from functools import partial
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from patience._api import players
from patience._errors import InputError
from patience._formats.files import MB, decode
from patience._marking.export import OTHER_ARCHIVE, Submission, named_by_site
from patience._marking.folders import File, Folder, in_archive
from patience._wording import listing

_LARGEST_ENTRY = 50 * MB
_LARGEST_ARCHIVES = 250 * MB  # Much of one may be left out, such as a virtual environment.
_MOST_FILES = 2000
_DEEPEST_ARCHIVE = 3
_MOST_NAMED = 4
_ENVIRONMENT_SIGNS = "pyvenv.cfg", "conda-meta"


class Work(NamedTuple):
    """All that a student handed in, so that a worker on another machine needs no copy."""

    files: Mapping[str, bytes]
    """By path within the entry."""
    main: str
    """The file with the player."""

    def player(self, name: str, function: str) -> players.NamedPlayer:
        return players.NamedPlayer(name, partial(self._unpacked, function), apart=True)

    def _unpacked(self, function: str) -> players.Player:
        """In the player's process, whose working folder is empty."""
        root = Path("entry").absolute()
        for name, data in self.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(_importable(data) if name.endswith(".py") else data)
        main = root / self.main
        os.chdir(main.parent)
        # It may have been run from any folder above it.
        sys.path += (str(root / folder) for folder in PurePosixPath(self.main).parents)
        return players.defined(main, players.source_text(self.files[self.main]), function)


def read_work(submission: Submission, function: str, file: str | None) -> Work:
    """An InputError says why it cannot be marked. A `file` is preferred to the student's others."""
    files = _listed(submission.parts)
    for _ in range(_DEEPEST_ARCHIVE):
        archives = {name: each for name, each in files.items() if name.lower().endswith(".zip")}
        loose = {name: each for name, each in files.items() if name not in archives}
        # Beside a player, an archive is its data or an old copy.
        if not archives or _defining(function, _sources(_read(loose, _LARGEST_ENTRY))):
            break
        packed = _read(archives, _LARGEST_ARCHIVES)
        files = _listed({**loose, **{name: _opened(name, packed[name]) for name in packed}})
    data = _read(files, _LARGEST_ENTRY)
    return Work(data, _main_file(data, function, file))


def some_of(names: Iterable[str]) -> str:
    """The first few, as in "a, b and 7 more"."""
    every = list(names)
    rest = len(every) - _MOST_NAMED
    return listing([*every[:_MOST_NAMED], f"{rest:,} more"] if rest > 1 else every)


def _listed(parts: Mapping[str, File | Folder]) -> dict[str, File]:
    """The files by path, the nearest first."""
    files, waiting = {}, list(parts.items())
    for path, item in waiting:
        if isinstance(item, File):
            files[path] = item
        else:
            contents = item.contents()
            if path not in parts and item.holds(*_ENVIRONMENT_SIGNS):
                # It may have been made in the project's own folder.
                contents = [each for each in contents if each.name.endswith(".py")]
            waiting += ((f"{path}/{each.name}".lstrip("/"), each) for each in contents)
        if len(files) > _MOST_FILES:
            raise InputError(f"it is over the limit of {_MOST_FILES:,} files")
    return files


def _read(files: Mapping[str, File], limit: int) -> dict[str, bytes]:
    if sum(file.size for file in files.values()) > limit:
        largest = max(files, key=lambda name: files[name].size)
        raise InputError(f"it is over the limit of {limit // MB} MB; its largest file is {largest}")
    return {name: file.read() for name, file in files.items()}


def _opened(name: str, data: bytes) -> Folder:
    folder = in_archive(name, io.BytesIO(data))
    ids = {(site := named_by_site(item.name)) and site["id"] for item in folder.contents()}
    if len(ids) > 1 and None not in ids:
        raise InputError(f"{name} is a whole class's export, and no student's work")
    return folder


def _sources(files: Mapping[str, bytes]) -> dict[str, str]:
    names = (name for name in files if name.lower().endswith(".py"))
    return {name: players.source_text(files[name]) for name in names}


def _having(pattern: str, sources: Mapping[str, str]) -> list[str]:
    return [name for name, text in sources.items() if re.search(pattern, text, re.MULTILINE)]


def _defining(function: str, sources: Mapping[str, str]) -> list[str]:
    found = _having(rf"^(def\s+{function}\s*[(\[]|{function}\s*(:.*)?=)", sources)
    return found or _having(rf"\b(def|as)\s+{function}\b|^\s+{function}\s*=", sources)


def _main_file(files: Mapping[str, bytes], function: str, file: str | None) -> str:
    """The one that defines the function, and is no other such file's helper. Nothing is guessed."""
    sources = _sources(files)
    if file:
        ending = f"/{PurePosixPath(file).as_posix()}".casefold()
        named = {n: text for n, text in sources.items() if f"/{n}".casefold().endswith(ending)}
        sources = named or sources
    if not (found := _defining(function, sources)):
        for name, data in files.items():
            if name.lower().endswith(".ipynb") and (not sources or function.encode() in data):
                raise InputError(f"{name} is a notebook, and {function} must be in a .py file")
            if re.search(f"{OTHER_ARCHIVE}$", name.lower()) and not sources:
                raise InputError(f"{name} is a kind of archive that is not opened; only .zip is")
        if not sources:
            raise InputError(f"it has no .py file{f', only {some_of(files)}' if files else ''}")
        if len(sources) > 1:
            raise InputError(f"none of {some_of(sources)} defines {function}")
    helpers = [
        name
        for name in found
        if _having(
            rf"^[ \t]*(from|import)\b.*\b{re.escape(PurePosixPath(name).stem)}\b",
            {n: sources[n] for n in found if PurePosixPath(n).name != PurePosixPath(name).name},
        )
    ]
    main, *rivals = [name for name in found if name not in helpers] or found or sources
    if any(sources[rival] != sources[main] for rival in rivals):
        raise InputError(
            f"{function} is in each of {some_of([main, *rivals])}; keep one, or use --file"
        )
    return main


def _importable(data: bytes) -> bytes:
    """A helper in UTF-8, if it is in an encoding that Python would refuse."""
    try:
        decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        return decode(data).encode()
    return data
