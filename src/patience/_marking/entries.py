"""A class's entries, as course sites export them: files, or a folder, for each student."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from patience._api import players
from patience._errors import InputError
from patience._formats.files import MB, decode, failure, file_name
from patience._wording import listing

OURS = ".patience-feedback"
"""A folder with a file of this name is from `--out`, and so is no student's."""

_LARGEST_ENTRY = 50 * MB
_MOST_FILES = 2000
_MOST_NAMED = 4
_CLUTTER = {"__macosx", "__pycache__", "site-packages", "thumbs.db", "desktop.ini"}
_ENVIRONMENT_SIGNS = "pyvenv.cfg", "conda-meta"
_MOODLE = re.compile(r"(?P<id>(?P<student>.+)_\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(r"(?P<id>(?P<student>[^_\d]+)(_LATE|_late)?_\d{3,})_\d{5,}_(?P<file>.+)")
_REPEAT = re.compile(r"-\d+(?=\.\w+$)")  # Canvas renames helper.py to helper-1.py on a second try.


class Submission(NamedTuple):
    student: str
    parts: Mapping[str, Path]
    """Each file or folder, by its path within the entry."""
    is_one_file: bool = False
    """Whether it is just a file with the student's name."""

    @property
    def name(self) -> str:
        return ", ".join(path.name for path in self.parts.values())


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


def find_submissions(folder: str) -> tuple[list[Submission], list[str]]:
    """Each student's work in the class's folder; and the names of any files that are nobody's."""
    if os.path.isfile(folder):
        remedy = "unpack it first" if folder.lower().endswith(".zip") else "name the one it is in"
        raise InputError(f"{file_name(folder)} is not a folder; {remedy}")
    try:
        os.stat(folder)  # To Path, "" is the working folder.
        paths = _contents(Path(folder))
    except OSError as error:
        raise InputError(f"cannot read {file_name(folder)}: {failure(error)}") from None
    found: dict[str, Submission] = {}
    strays = []
    for path in paths:
        if export := _MOODLE.fullmatch(path.name) or _CANVAS.fullmatch(path.name):
            parts = found[export["id"]].parts if export["id"] in found else {}
            file = _REPEAT.sub("", export["file"]) if export.re is _CANVAS else export["file"]
            parts = {**parts, path.name if file in parts else file: path}
            found[export["id"]] = Submission(export["student"], parts)
        elif path.is_dir():
            found[f"{path.name}/"] = Submission(path.name, {"": path})
        elif _is_python(path.name):
            found[path.name] = Submission(path.stem, {path.name: path}, is_one_file=True)
        else:
            strays.append(path.name)
    if not found:
        raise InputError(f"{file_name(folder)} holds no .py file, and no student's folder")
    # macOS keeps accents apart from their letters.
    students = [unicodedata.normalize("NFC", each.student) for each in found.values()]
    namesakes = Counter(map(str.casefold, students))
    return [
        each._replace(student=student if namesakes[student.casefold()] == 1 else key.rstrip("/"))
        for student, (key, each) in zip(students, found.items(), strict=True)
    ], strays


def read_work(submission: Submission, function: str, file: str | None) -> Work:
    """An InputError says why it cannot be marked. A `file` picks one of a student's files."""
    files: dict[str, bytes] = {}
    room = _LARGEST_ENTRY
    try:
        for place, part in submission.parts.items():
            for path in _files_under(part) if part.is_dir() else [part]:
                name = Path(place, path.relative_to(part)).as_posix()
                if (room := room - path.stat().st_size) < 0:
                    limit = _LARGEST_ENTRY // MB
                    raise InputError(f"{name} takes it over the limit of {limit} MB")
                if len(files) == _MOST_FILES:
                    raise InputError(f"it is over the limit of {_MOST_FILES:,} files")
                if path.is_file():
                    files[name] = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {Path(error.filename).name}: {failure(error)}") from None
    return Work(files, _main_file(files, function, None if submission.is_one_file else file))


def some_of(names: Iterable[str]) -> str:
    """The first few, as in "a, b and 7 more"."""
    every = list(names)
    rest = len(every) - _MOST_NAMED
    return listing([*every[:_MOST_NAMED], f"{rest:,} more"] if rest > 1 else every)


def _main_file(files: Mapping[str, bytes], function: str, file: str | None) -> str:
    """The one that defines the function, and is no other such file's helper. Nothing is guessed."""
    sources = {name: players.source_text(data) for name, data in files.items() if _is_python(name)}
    if file:
        ending = f"/{PurePosixPath(file).as_posix()}".casefold()
        sources = {n: text for n, text in sources.items() if f"/{n}".casefold().endswith(ending)}
    if not sources:
        others = f", only {some_of(files)}" if files else ""
        raise InputError(f"it has no {file or '.py file'}{others}")

    def having(pattern: str, names: Iterable[str]) -> list[str]:
        return [name for name in names if re.search(pattern, sources[name], re.MULTILINE)]

    found = having(rf"^(def\s+{function}\s*[(\[]|{function}\s*(:.*)?=)", sources)
    found = found or having(rf"\b(def|as)\s+{function}\b|^\s+{function}\s*=", sources)
    if not found and len(sources) > 1:
        raise InputError(f"none of {some_of(sources)} defines {function}")
    helpers = [
        name
        for name in found
        if having(
            rf"^[ \t]*(from|import)\b.*\b{re.escape(PurePosixPath(name).stem)}\b",
            (other for other in found if PurePosixPath(other).name != PurePosixPath(name).name),
        )
    ]
    main, *rivals = [name for name in found if name not in helpers] or found or sources
    if any(sources[rival] != sources[main] for rival in rivals):
        raise InputError(
            f"{function} is in each of {some_of([main, *rivals])}; keep one, or use --file"
        )
    return main


def _contents(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.iterdir())
        if not (path.name.startswith(".") or path.name.lower() in _CLUTTER)
        and not os.path.exists(path / OURS)
    ]


def _files_under(folder: Path) -> Iterator[Path]:
    """The nearest first. A link is not followed: it could lead to another student's work."""
    folders = [folder]
    for each in folders:
        for path in _contents(each):
            if path.is_symlink() or any(os.path.exists(path / sign) for sign in _ENVIRONMENT_SIGNS):
                continue
            if path.is_dir():
                folders.append(path)
            else:
                yield path


def _is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def _importable(data: bytes) -> bytes:
    """A helper in UTF-8, if it is in an encoding that Python would refuse."""
    try:
        decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        return decode(data).encode()
    return data
