"""Files of results, with one JSON object a line: opening, reading and adding to them."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import BinaryIO, Literal, NamedTuple

from patience._contract.goal import Json
from patience._errors import InputError, is_closed_pipe, quote
from patience._formats.deals import parse_deal
from patience._formats.files import MB, STANDARD_INPUT, failure, file_name
from patience._games import GAMES
from patience._survey.job import SurveyKind
from patience._survey.summaries import Outcome, one_of

_OPENING = b'{"deal": '  # How every line that a survey writes begins.
_LONGEST_LINE = 1 * MB


class ResultLine(NamedTuple):
    deal: int
    kind: SurveyKind
    outcome: Outcome


class ResultReader:
    """Each result in a file, with its offset. Only the last line may be half-written."""

    def __init__(self, file: BinaryIO, path: str) -> None:
        self._file = file
        self._path = path
        self.end = 0
        """Where the whole lines end."""
        self.unterminated = False
        """Whether the last of them lacks its line feed."""

    def __iter__(self) -> Iterator[tuple[int, ResultLine]]:
        self._file.seek(0)
        for number, text in enumerate(iter(lambda: self._file.readline(_LONGEST_LINE), b""), 1):
            if line := _decode(text):
                yield self.end, line
            elif self._is_half_written(text):
                return
            elif text.strip():
                where = f"{file_name(self._path)}, line {number}"
                raise InputError(f"{where}: this is not a survey result; the file is unchanged")
            self.end += len(text)
            self.unterminated = not text.endswith(b"\n")

    def _is_half_written(self, text: bytes) -> bool:
        if text.endswith(b"\n") or len(text) == _LONGEST_LINE:
            return False
        written = text.rstrip(b"\0")  # A power cut can leave zeros.
        if self.end == 0:  # The file could be anyone's, so it must begin just as ours do.
            return (
                bool(written)
                and _OPENING.startswith(written[: len(_OPENING)])
                and b"}" not in written
            )
        return written[:1] in (b"", b"{")


@contextmanager
def opened(path: str, mode: Literal["rb", "a+b"], option: str = "--out") -> Iterator[BinaryIO]:
    """Open the file that an option names, and name it in any error that comes of using it."""
    if path == STANDARD_INPUT or (os.path.exists(path) and not os.path.isfile(path)):
        raise InputError(f"{option} needs a regular file; {quote(path)} is not one")
    try:
        with open(path, mode) as file:
            yield file
    except OSError as error:
        if is_closed_pipe(error):
            raise
        raise InputError(f"cannot use {file_name(path)}: {failure(error)}") from None


def append(file: BinaryIO, text: bytes) -> None:
    """Add all of the text or, if the disk fills up, none of it."""
    end = file.seek(0, os.SEEK_END)
    try:
        while text:  # Not through the buffer, which would write the rest again on closing.
            text = text[os.write(file.fileno(), text) :]
    except OSError:
        file.truncate(end)
        raise


def encode(result: Json) -> bytes:
    return json.dumps(result).encode() + b"\n"


def _decode(text: bytes) -> ResultLine | None:
    """None for anything but a whole result."""
    try:
        return parse_result(json.loads(text))
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        return None


def parse_result(result: Json) -> ResultLine:
    game = GAMES[one_of(GAMES, result["game"])]
    if not game.knows_rules(result.get("rules")):
        raise ValueError(result)
    rules = str(result["rules"]) if game.rule_sets else None
    kind = SurveyKind(game.name, rules, one_of(("solver", "coach"), result["player"]))
    seconds, time_limit = (float(str(result.get(key, 0))) for key in ("seconds", "time_limit"))
    if not (0 <= seconds < inf and time_limit >= 0):
        raise ValueError(seconds, time_limit)
    outcome = Outcome(*kind.empty_summary().read(result), seconds, time_limit)
    return ResultLine(int(parse_deal(str(result["deal"]))), kind, outcome)
