"""Stopping a call that takes too long, without losing the process that made it."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import TypeVar

T = TypeVar("T")

_LONGEST_SECONDS = 1e6  # Timers overflow.
_AGAIN_SECONDS = 0.005  # It goes on ringing, since a bare `except` in a loop swallows a ring.


class TimeIsUp(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


def within(seconds: float, call: Callable[[], T]) -> T:
    """Return what the call does, or raise TimeIsUp after so many seconds."""
    seconds = min(seconds, _LONGEST_SECONDS)
    # A signal also ends a sleep, but only the main thread gets one, and none does on Windows.
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        return _by_thread(seconds, call)
    return _by_signal(seconds, call)


def _by_signal(seconds: float, call: Callable[[], T]) -> T:
    running, rang = True, False

    def ring(_signal: int, frame: FrameType | None) -> None:
        nonlocal rang
        rang = True
        if running and frame and frame.f_code is not _by_signal.__code__:
            raise TimeIsUp

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN_SECONDS)
    try:
        answer = call()
    finally:
        running = False
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL if handler is None else handler)
        signal.setitimer(signal.ITIMER_REAL, *timer)
    if rang:
        raise TimeIsUp
    return answer


def _by_thread(seconds: float, call: Callable[[], T]) -> T:
    caller = ctypes.c_ulong(threading.get_ident())
    timer = threading.Timer(
        seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, (caller, ctypes.py_object(TimeIsUp))
    )
    timer.start()
    try:
        return call()
    finally:
        timer.cancel()
        timer.join()
