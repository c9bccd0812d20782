"""Where the database is kept, and its files: the main one, and those that SQLite adds."""

import os
import sqlite3
import sys
from contextlib import closing, suppress

FILE_NAME = "games.sqlite3"

# A file's device and inode, which follow it through a rename. None for no file.
Identity = tuple[int, int] | None


def data_folder() -> str:
    if home := os.environ.get("PATIENCE_HOME"):
        return os.path.expanduser(home)
    if sys.platform == "darwin":
        return _mac_folder()
    import platformdirs

    return platformdirs.user_data_dir("patience", appauthor=False)


def _mac_folder() -> str:
    """Only newer versions of platformdirs heed XDG_DATA_HOME here, so games may be in either."""
    folders = [os.path.expanduser("~/Library/Application Support/patience")]
    if os.path.isabs(xdg := os.environ.get("XDG_DATA_HOME", "").strip()):
        folders.append(os.path.join(xdg, "patience"))
    return max(folders, key=_last_saved)


def _last_saved(folder: str) -> float:
    try:
        return os.path.getmtime(os.path.join(folder, FILE_NAME))
    except OSError:
        return 0


def identity(path: str) -> Identity:
    try:
        status = os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def size(path: str) -> int:
    try:
        return os.path.getsize(path)
    except OSError:
        return 0


def remove(path: str) -> None:
    with suppress(FileNotFoundError):
        os.remove(path)


def side_files(path: str) -> tuple[str, str]:
    """The write-ahead log and its index. SQLite keeps them beside the target of a link."""
    target = os.path.realpath(path)
    return f"{target}-wal", f"{target}-shm"


def logs(path: str) -> list[str]:
    """The log and journal files, if any, that hold changes which the main file lacks."""
    target = os.path.realpath(path)
    return [log for log in (f"{target}-wal", f"{target}-journal") if size(log)]


def stamp(path: str) -> tuple[int, ...]:
    """Something that changes when the database is written to."""
    return os.stat(path).st_mtime_ns, *map(size, logs(path))


def read_only(path: str) -> str | None:
    """The file or folder, if any, whose permissions stand in the way of a write."""
    needed = path, *side_files(path), os.path.dirname(os.path.realpath(path))
    return next(filter(_is_read_only, needed), None)


def _is_read_only(path: str) -> bool:
    # Looked for before and after, since side files come and go as other games start and end.
    return os.path.exists(path) and not os.access(path, os.W_OK) and os.path.exists(path)


def prepare_folder(path: str) -> None:
    """Make the folder, and deal with side files that would get in SQLite's way."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    for side in filter(identity, side_files(path)):
        if not identity(path):  # They describe a file that is gone, and may still be in use.
            remove(side)
        elif _is_read_only(side) and not _is_read_only(path):
            with suppress(OSError):  # They took the permissions that the main file had then.
                os.chmod(side, os.stat(path).st_mode)


def open_main_file(path: str) -> sqlite3.Connection:
    """Open the main file read-only, taking no lock and ignoring the logs."""
    from pathlib import Path

    return sqlite3.connect(f"{Path(path).as_uri()}?immutable=1", uri=True)


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    source.backup(copy)
    return copy


def snapshot(path: str) -> sqlite3.Connection:
    """A copy in memory, made without writing in the database's folder."""
    if not logs(path):
        with closing(open_main_file(path)) as source:
            return in_memory(source)
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory() as folder:  # SQLite has to write in order to read a log.
        for name in (*logs(path), os.path.realpath(path)):
            copy = shutil.copyfile(name, os.path.join(folder, os.path.basename(name)))
        with closing(sqlite3.connect(copy)) as source:
            return in_memory(source)
