"""A folder on disk and a .zip, seen alike. An archive is read where it lies, and never unpacked."""

from __future__ import annotations

import re
import stat
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

from patience._errors import InputError
from patience._formats.files import FilePath, failure, file_name

_CLUTTER = {"__macosx", "__pycache__", "site-packages", "thumbs.db", "desktop.ini"}
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # Flags of an archive's member.


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


class Folder(NamedTuple):
    name: str
    items: Callable[[], Sequence[File | Folder]]

    def contents(self) -> list[File | Folder]:
        """In order, less what is hidden or is clutter."""
        items = self.items()
        kept = (i for i in items if not (i.name.startswith(".") or i.name.lower() in _CLUTTER))
        return sorted(kept, key=lambda item: item.name)

    def holds(self, *names: str) -> bool:
        return any(item.name in names for item in self.items())


def on_disk(path: Path, *, links: bool = False) -> Folder:
    """Links are followed at most in this folder itself: one could lead to another student's."""

    def item(path: Path) -> File | Folder:
        def read() -> bytes:
            with _reading(path.name):
                return path.read_bytes()

        size = path.stat().st_size if path.is_file() else 0
        return on_disk(path) if path.is_dir() else File(path.name, size, read)

    def items() -> list[File | Folder]:
        with _reading(path if links else path.name):
            paths = [each for each in path.iterdir() if links or not each.is_symlink()]
            # A pipe would never end. A broken link is kept, so that its student is told of.
            return [item(p) for p in paths if p.is_dir() or p.is_file() or not p.exists()]

    return Folder(path.name, items)


def in_archive(name: str, stream: IO[bytes]) -> Folder:
    with _unzipping(f"{name} is damaged, or is no .zip"):
        archive = ZipFile(stream)

    def read(path: str, member: ZipInfo) -> bytes:
        if member.flag_bits & _ENCRYPTED:
            raise InputError(f"{name} is locked with a password")
        with _unzipping(f"{path} is damaged in {name}"):
            try:
                with archive.open(member) as file:
                    return file.read(member.file_size + 1)  # Never more than was declared.
            except NotImplementedError:
                raise InputError(f"{name} is compressed in a way that we cannot read") from None

    def items(members: Sequence[tuple[list[str], ZipInfo]]) -> list[File | Folder]:
        found: dict[str, File | Folder] = {}
        deeper = defaultdict(list)
        for (first, *rest), member in members:
            if rest:
                deeper[first].append((rest, member))
            elif first:
                found[first] = File(first, member.file_size, partial(read, first, member))
        found |= {first: Folder(first, partial(items, deeper[first])) for first in deeper}
        return list(found.values())

    members = [each for each in archive.infolist() if not stat.S_ISLNK(each.external_attr >> 16)]
    return Folder(name, partial(items, [(_path_of(member), member) for member in members]))


def _path_of(member: ZipInfo) -> list[str]:
    """Its parts, none of which can lead out of a folder. A folder's last part is empty."""
    name = member.filename
    if not member.flag_bits & _UTF_8:  # Many programs write UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    *folders, last = re.split(r"[/\\]", name.replace(":", "_"))
    return [*(part for part in folders if part.strip(".")), last]


@contextmanager
def _reading(path: FilePath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read {file_name(path)}: {failure(error)}") from None


@contextmanager
def _unzipping(problem: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # zipfile and each decompressor have errors of their own.
        raise InputError(problem) from None
