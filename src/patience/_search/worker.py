"""A process that answers pickled questions. Killing it is how a search is stopped."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, TypeVar

from patience._contract.game import Progress
from patience._errors import PatienceError
from patience._search import build

T = TypeVar("T")
_NICENESS = 5


class Worker:
    def __init__(self) -> None:
        self._began_uncompiled = build.is_building()
        self._turn = threading.Lock()
        # -P keeps files in the player's current folder from being imported.
        self._process = subprocess.Popen(
            (sys.executable, "-P", "-m", __name__),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    def is_fit(self) -> bool:
        """Whether it is alive, and a new one would be no faster."""
        outdated = self._began_uncompiled and not build.is_building()
        return self._process.poll() is None and not outdated

    def answer(self, question: Callable[[Progress], T], progress: Progress) -> T:
        questions, replies = self._process.stdin, self._process.stdout
        assert questions
        assert replies
        try:
            with self._turn:
                _send(questions, question)
                while (reply := pickle.load(replies))[0] == "progress":
                    progress(*reply[1])
        except KeyboardInterrupt:
            self.dismiss()
            raise
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise PatienceError("the search stopped before it had an answer") from None
        if reply[0] == "refusal":
            raise PatienceError(reply[1])
        answer: T = reply[1]
        return answer

    def dismiss(self) -> None:
        self._process.kill()
        # A large search takes a moment to give its memory back.
        threading.Thread(target=self._bury).start()

    def _bury(self) -> None:
        with suppress(OSError), self._turn, self._process:  # This closes the pipes, and waits.
            pass


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve(questions: IO[bytes], replies: IO[bytes]) -> None:
    inbox: queue.SimpleQueue[Callable[[Progress], object]] = queue.SimpleQueue()

    def listen() -> None:
        """The pipe closes however the game ends, even if it is killed. Then so must the search."""
        try:
            while True:
                inbox.put(pickle.load(questions))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        try:
            answer = inbox.get()(lambda *step: _send(replies, ("progress", step)))
            _send(replies, ("answer", answer))
        except PatienceError as error:
            _send(replies, ("refusal", str(error)))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The game decides what Ctrl-C means.
    if sys.platform != "win32":
        os.nice(_NICENESS)  # With one core, keys come first.
    _serve(sys.stdin.buffer, sys.stdout.buffer)
