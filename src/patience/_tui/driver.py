"""Textual's driver for Unix, mended where it meets the terminal.

The original draws on standard error, which people send to logs. It reads strict UTF-8, which an
old-style mouse report is not, and takes a sequence that arrives slowly for so many keys.
"""

import codecs
import os
import re
import sys
from select import select

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key

_ESC = b"\x1b"
_PAUSE = 0.1  # Seconds of silence, after which a lone ESC is the key.
_OLD_REPORT_OR_UNFINISHED = re.compile(
    rb"\x1b\[M(?P<report>...)|\x1b(?:\[(?:M.{0,2}|[0-?]{0,32}))?\Z", re.DOTALL
)
_OFFSET = 32  # Added to each of an old report's three numbers.
_BUTTON, _NO_BUTTON, _MOTION_OR_WHEEL = 0b11, 0b11, 0b1100000


class TerminalDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = sys.__stdout__
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        decoder, parser = InputDecoder(), XTermParser()
        while not self.exit_event.is_set():
            if select([self.fileno], [], [], _PAUSE)[0]:
                text = decoder.decode(os.read(self.fileno, 4096))
                for message in parser.feed(text) if text else ():  # To it, no text is the end.
                    self.process_message(message)
            elif decoder.take_escape():
                self.process_message(Key("escape", "\x1b"))
            for message in parser.tick():
                self.process_message(message)


class InputDecoder:
    """Turns bytes into text in which escape sequences are whole, and mouse reports are SGR's."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._unfinished = b""
        self._escape_taken = False
        self._pressed = 0

    def decode(self, data: bytes) -> str:
        # What seemed to be the Esc key may yet prove to have begun a sequence.
        if not self._escape_taken or data.startswith(b"["):
            data = self._unfinished + data
        self._unfinished, self._escape_taken = b"", False
        return self._utf8.decode(_OLD_REPORT_OR_UNFINISHED.sub(self._replace, data))

    def take_escape(self) -> bool:
        """Whether an ESC is waiting with nothing after it. It is told only once."""
        if self._unfinished != _ESC or self._escape_taken:
            return False
        self._escape_taken = True
        return True

    def _replace(self, match: re.Match[bytes]) -> bytes:
        if not match["report"]:
            self._unfinished = match[0]
            return b""
        code, column, row = (byte - _OFFSET for byte in match["report"])
        if code < 0 or min(column, row) < 1:  # Past column 223, a terminal sends a zero byte.
            return b""
        if not code & _MOTION_OR_WHEEL:
            if code & _BUTTON == _NO_BUTTON:  # A release, which does not say of which button.
                return b"\x1b[<%d;%d;%dm" % (self._pressed, column, row)
            self._pressed = code
        return b"\x1b[<%d;%d;%dM" % (code, column, row)
