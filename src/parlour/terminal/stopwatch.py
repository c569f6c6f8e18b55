"""Measures time at play."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from parlour.core.match import LONGEST_PAUSE


class Stopwatch:
    """Adds up the waits from a prompt to its entry. Time away from the game is left out."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._began = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        self._start()
        if sys.platform != "win32":
            # After Ctrl-Z, the wait starts again when the game is back in the foreground.
            usual = signal.signal(signal.SIGCONT, self._start)
        try:
            yield
        finally:
            self.seconds += min(monotonic() - self._began, LONGEST_PAUSE)
            if sys.platform != "win32":
                signal.signal(signal.SIGCONT, usual)

    def _start(self, *_: object) -> None:
        self._began = monotonic()
