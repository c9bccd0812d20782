"""argparse, with errors of one line and a quick start."""

import argparse
import os
from typing import NoReturn

from patience._errors import InputError

_LONGEST_ERROR = 200


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str) -> None:
        # An abbreviated flag would break in scripts as soon as a similar flag was added.
        super().__init__(
            prog, description=description, formatter_class=_Formatter, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        message = printable(message)
        if len(message) > _LONGEST_ERROR:
            message = message[:_LONGEST_ERROR] + "..."
        raise InputError(f"{message} (see {self.prog} --help)")


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        # Left to itself, argparse imports shutil and three compressors to learn the width.
        try:
            columns = os.get_terminal_size().columns or 80
        except OSError:
            columns = 80
        super().__init__(prog, width=min(columns, 100) - 2)


def printable(text: str) -> str:
    """The text on one line, with its control codes spelled out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
