"""Questions for a game's advisor, answered by another process so that no key ever waits."""

import asyncio
import contextlib
import pickle
import subprocess
import sys
import threading
from typing import Any

from patience._errors import PatienceError
from patience._kit.game import Game, Progress

# -P keeps files in the player's current folder from being imported.
_COMMAND = (sys.executable, "-P", "-m", "patience._tui.worker")


class NoAnswerError(PatienceError):
    """The advisor refused the question, or its process died."""


class Consultant:
    """One question at a time. The process is kept between answers, and killed to drop one."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = asyncio.Lock()

    async def ask(
        self, game: Game, method: str, *arguments: object, progress: Progress | None = None
    ) -> Any:
        """Call a method of the game's advisor. Cancelling the task ends the search at once."""
        async with self._turn:
            try:
                process = self._running()
                question = game.name, method, arguments, progress is not None
                await asyncio.to_thread(_send, process, question)
                kind, value = await asyncio.to_thread(_receive, process)
                while kind == "progress" and progress:
                    progress(*value)
                    kind, value = await asyncio.to_thread(_receive, process)
            except asyncio.CancelledError:
                self.dismiss()
                raise
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                self.dismiss()
                raise NoAnswerError("the search stopped before it had an answer") from error
        if kind == "refusal":
            raise NoAnswerError(value)
        return value

    def dismiss(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            # A large search takes a moment to give its memory back.
            threading.Thread(target=_bury, args=(process,)).start()

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self.dismiss()
        if self._process is None:
            self._process = subprocess.Popen(
                _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        return self._process


def _send(process: subprocess.Popen[bytes], question: object) -> None:
    assert process.stdin
    pickle.dump(question, process.stdin)
    process.stdin.flush()


def _receive(process: subprocess.Popen[bytes]) -> Any:
    assert process.stdout
    return pickle.load(process.stdout)


def _bury(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError), process:  # Leaving it closes the pipes and waits.
        pass
