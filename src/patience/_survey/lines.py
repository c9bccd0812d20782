"""The lines of a survey file. Each is JSON that says what was surveyed and what came of it."""

import json
from collections.abc import Iterator
from math import inf
from typing import BinaryIO, NamedTuple

from patience._contract.goal import Json
from patience._errors import InputError
from patience._formats.deals import parse_deal
from patience._formats.files import MB, file_name
from patience._games import GAMES
from patience._survey.summaries import Outcome, one_of
from patience._survey.work import Subject

_OPENING = b'{"deal": '  # How every line that a survey writes begins.
_LONGEST_LINE = 1 * MB


class Line(NamedTuple):
    deal: int
    subject: Subject
    outcome: Outcome


class Scan:
    """Each result in a file, with its offset. Only the last line may be half-written."""

    def __init__(self, file: BinaryIO, path: str) -> None:
        self._file = file
        self._path = path
        self.end = 0
        """Where the whole lines end."""
        self.unterminated = False
        """Whether the last of them lacks its line feed."""

    def __iter__(self) -> Iterator[tuple[int, Line]]:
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


def encode(result: Json) -> bytes:
    return json.dumps(result).encode() + b"\n"


def _decode(text: bytes) -> Line | None:
    """None for anything but a whole result."""
    try:
        return interpret(json.loads(text))
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        return None


def interpret(result: Json) -> Line:
    game = GAMES[one_of(GAMES, result["game"])]
    rules = one_of(game.rule_sets or (None,), result.get("rules"))
    subject = Subject(game.name, rules, one_of(("solver", "coach"), result["player"]))
    seconds, time_limit = (float(str(result.get(key, 0))) for key in ("seconds", "time_limit"))
    if not (0 <= seconds < inf and time_limit >= 0):
        raise ValueError(seconds, time_limit)
    outcome = Outcome(*subject.survey().read(result), seconds, time_limit)
    return Line(int(parse_deal(str(result["deal"]))), subject, outcome)
