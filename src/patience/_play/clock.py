"""Time played, without the time away."""

import time

_LONGEST_THOUGHT = 180.0
"""After a silence of this many seconds, the player is taken to have left."""


class Clock:
    def __init__(self, seconds: float | None = 0.0) -> None:
        """None is for a game whose earlier time is unknown, and stays so."""
        self._seconds = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float | None:
        if self._seconds is None or self._since is None:
            return self._seconds
        return self._seconds + min(time.monotonic() - self._since, _LONGEST_THOUGHT)

    def run(self) -> None:
        """Call this at each sign of life."""
        self._seconds, self._since = self.seconds, time.monotonic()

    def stop(self) -> None:
        self._seconds, self._since = self.seconds, None
