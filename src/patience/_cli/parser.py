"""argparse, with errors of one line."""

import argparse
from typing import NoReturn

from patience._errors import InputError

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


def printable(text: str) -> str:
    """The text on one line, with its control codes spelled out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
