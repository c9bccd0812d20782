"""argparse with errors of one line, and the types of options that take a number."""

import argparse
import math
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import NoReturn, TextIO

from patience._errors import InputError, quote
from patience._wording import printable, shows_unicode

_LONGEST_ERROR = 200


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str) -> None:
        # An abbreviated flag would break in scripts as soon as a similar flag was added.
        super().__init__(
            prog,
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        message = printable(message)
        if len(message) > _LONGEST_ERROR:
            message = message[:_LONGEST_ERROR] + "..."
        raise InputError(f"{message} (see {self.prog} --help)")


def takes_unicode(stream: TextIO) -> bool:
    """Only a UTF-8 terminal does. Piped output is ASCII."""
    return stream.isatty() and shows_unicode()


def print_error(message: str) -> None:
    """One line on standard error."""
    line = printable(message)
    if not takes_unicode(sys.stderr):
        line = line.encode("ascii", "backslashreplace").decode()
    print(line, file=sys.stderr)


def shell_word(text: str) -> str:
    """Quoted if need be, for a command that the user is told to run."""
    import shlex
    from subprocess import list2cmdline

    return list2cmdline([text]) if sys.platform == "win32" else shlex.quote(text)


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")
    return value


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most):
            raise ArgumentTypeError(f"{quote(text)} is not a number from {least} to {most}")
        return int(text)

    return parse
