"""The process in which the advisors think. It reads pickled questions and writes replies."""

import os
import pickle
import queue
import sys
import threading
from typing import Any, BinaryIO

from patience._errors import PatienceError
from patience._games import GAMES

_NICENESS = 5


def serve(questions: BinaryIO, replies: BinaryIO) -> None:
    def reply(kind: str, value: object) -> None:
        pickle.dump((kind, value), replies)
        replies.flush()

    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions, inbox), daemon=True).start()
    while True:
        game, method, arguments, wants_progress = inbox.get()
        options = {"progress": lambda *step: reply("progress", step)} if wants_progress else {}
        try:
            reply("answer", getattr(GAMES[game].advisor(), method)(*arguments, **options))
        except PatienceError as error:
            reply("refusal", str(error))


def _listen(questions: BinaryIO, inbox: queue.SimpleQueue[Any]) -> None:
    """The pipe closes however the table ends, even if it is killed. Then so must the search."""
    try:
        while True:
            inbox.put(pickle.load(questions))
    finally:
        os._exit(0)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(_NICENESS)  # With one core, keys come first.
    serve(sys.stdin.buffer, sys.stdout.buffer)
