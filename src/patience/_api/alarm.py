"""Stopping a call that takes too long, where the process that made it must not be lost."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, repeat
from types import FrameType
from typing import NoReturn, TypeVar

T = TypeVar("T")

_LONGEST_SECONDS = 1e6  # Timers overflow.
_AGAIN_SECONDS = 0.05


class TimeIsUp(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class _TimeIsLongUp(TimeIsUp):
    """For a call that swallowed the first alarm. From now on, each of its lines raises another."""

    def __init__(self) -> None:
        _trip_lines(next((frame for frame in _stack() if frame.f_code is _call.__code__), None))


class _Tripwire:
    """A frame's trace function. Python drops one that raises, so it then sets the next."""

    def __init__(self, outermost: FrameType) -> None:
        self._outermost = outermost

    @staticmethod
    def __call__(*_event: object) -> NoReturn:  # With `self`, the traceback would keep it alive.
        raise TimeIsUp

    def __del__(self) -> None:
        _trip_lines(self._outermost)


def within(seconds: float, call: Callable[[], T]) -> T:
    """Return what the call does, or raise TimeIsUp after so many seconds."""
    seconds = min(seconds, _LONGEST_SECONDS)
    tracer, handled = sys.gettrace(), sys.exception()
    with suppress(TimeIsUp):
        # A signal also ends a sleep, but only the main thread gets one, and none does on Windows.
        if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
            return _by_thread(seconds, call)
        return _by_signal(seconds, call)
    sys.settrace(tracer)
    # An `except` that a tripwire cut short would count as running for ever.
    ctypes.pythonapi.PyErr_SetHandledException(ctypes.py_object(handled))
    raise TimeIsUp


def _by_signal(seconds: float, call: Callable[[], T]) -> T:
    running, rings = True, 0

    def ring(_signal: int, frame: FrameType | None) -> None:
        nonlocal rings
        rings += 1
        if running and frame and frame.f_code is not _by_signal.__code__:
            raise TimeIsUp if rings == 1 else _TimeIsLongUp

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN_SECONDS)
    try:
        answer = _call(call)
    finally:
        running = False
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL if handler is None else handler)
        signal.setitimer(signal.ITIMER_REAL, *timer)
    if rings:
        raise TimeIsUp
    return answer


def _by_thread(seconds: float, call: Callable[[], T]) -> T:
    caller, ended = ctypes.c_ulong(threading.get_ident()), threading.Event()
    running, rang = True, False

    def ring() -> None:
        nonlocal rang
        for wait, alarm in chain([(seconds, TimeIsUp)], repeat((_AGAIN_SECONDS, _TimeIsLongUp))):
            if ended.wait(wait) or not running:
                return
            rang = True
            ctypes.pythonapi.PyThreadState_SetAsyncExc(caller, ctypes.py_object(alarm))

    timer = threading.Thread(target=ring, daemon=True)
    try:
        timer.start()  # On a busy machine it may ring before this returns.
        answer = _call(call)
    finally:
        running = False
        ended.set()
        timer.join()
    if rang:
        raise TimeIsUp
    return answer


def _call(call: Callable[[], T]) -> T:
    """Its frame marks where the timed code begins."""
    return call()


def _stack() -> list[FrameType]:
    """The running frames, from the innermost."""
    frames = [sys._getframe(1)]
    while caller := frames[-1].f_back:
        frames.append(caller)
    return frames


def _trip_lines(outermost: FrameType | None) -> None:
    """Put a tripwire in each frame that this one has called, if it is still running."""
    if outermost not in (frames := _stack()):
        return
    for frame in frames[: frames.index(outermost)]:
        if frame.f_globals is not globals():
            sys.settrace(lambda *_event: None)
            if not isinstance(frame.f_trace, _Tripwire):
                frame.f_trace = _Tripwire(outermost)
