"""A progress bar in plain text. Rich's would need widgets in a notebook."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_WIDTH = 24
_REDRAW_SECONDS = 0.1


def with_bar(title: str, items: Sequence[T]) -> Iterator[T]:
    """The items, with a bar on standard error. A log file gets only the bar's last state."""
    stream = sys.stderr
    if stream is None:
        yield from items
        return
    live = stream.isatty() or "ipykernel" in sys.modules
    done, redraw_at = 0, 0.0

    def draw(end: str) -> None:
        bar = ("#" * (_WIDTH * done // len(items))).ljust(_WIDTH, ".")
        line = f"{title} [{bar}] {done:,}/{len(items):,}"
        print(f"\r{line}" if live else line, end=end, file=stream, flush=True)

    try:
        for item in items:
            if live and time.monotonic() >= redraw_at:
                draw("")
                redraw_at = time.monotonic() + _REDRAW_SECONDS
            yield item
            done += 1
    finally:
        draw("\n")
