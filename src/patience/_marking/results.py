"""Each entry's result is kept in a file as soon as it is known, so that a stopped run can go on."""

import json
import os
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from patience._errors import InputError
from patience._formats.files import failure, file_name
from patience._marking.job import Result, digest
from patience._store.files import data_folder

_KEPT_SECONDS = 30 * 24 * 60 * 60


class KeptResults:
    """Those of one class at one game, by key. They lie beside the saved games."""

    def __init__(self, class_folder: str, game: str) -> None:
        self._folder = Path(data_folder(), "marking", digest(os.path.realpath(class_folder), game))

    def __getitem__(self, key: str) -> Result:
        try:
            result: Result = json.loads((self._folder / key).read_bytes())
        except (OSError, ValueError):
            raise InputError("another run has removed a result; run this command again") from None
        return result

    def get(self, key: str) -> Result | None:
        with suppress(InputError):  # Missing, or spoiled by a power cut.
            return self[key]
        return None

    def keep(self, result: Result) -> None:
        """In one step, so that a kill leaves all of it or none."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile("w", dir=self._folder, prefix=".", delete=False) as draft:
                draft.write(json.dumps(result))
            os.replace(draft.name, self._folder / result["key"])
        except OSError as error:
            raise InputError(
                f"cannot keep results in {file_name(self._folder)}: {failure(error)}; "
                "set PATIENCE_HOME to another folder"
            ) from None

    def drop(self, *, but: Collection[str] = (), older_than: float = _KEPT_SECONDS) -> None:
        """Those under other options stay a while, for another run or for a change of mind."""
        for path in self._folder.glob("*"):
            with suppress(OSError):
                if path.name not in but and time.time() - path.stat().st_mtime > older_than:
                    path.unlink()
