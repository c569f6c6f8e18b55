"""The puzzles on standard input: one on each line, or one on several lines that hold its rows."""

import re
import threading
from collections.abc import Callable, Iterator
from queue import Empty, Queue

from parlour.terminal.keyboard import read_line

_MOST_ROWS = 24
"""Enough for two puzzles, each with a line for its size or with lines for its brackets."""
_LONGEST_ROW = 24
"""In characters other than spaces."""
_WAIT_SECONDS = 0.5
"""How long a row waits for the next. A script may want each answer before it writes on."""
_TWO_READINGS = (
    "Some lines could be separate puzzles, or the rows of one. Each line is taken as a puzzle; "
    "to have them read as rows, write them on one line with / between them."
)
_LIKE_A_ROW = re.compile(
    r"\W*(?:[\d_]\W*){,4}|\W*(?:[A-Ca-c_]\W*){3,4}|[\s,]*(?:[-.oOxX01][\s,]*){,9}"
)
"""Such as 1 2 3 4 or oo.: a very small puzzle by itself, but more often a row."""

Refusal = Callable[[str], str | None]
"""Why a text is no puzzle, or None if it is one."""


def read_puzzles(refusal: Refusal, warn: Callable[[str], None]) -> Iterator[str]:
    """Lines are joined only if they cannot be separate puzzles, and look like the rows of one."""
    lines, warned = _Lines(), False

    def may_be_row(line: str | None) -> bool:
        if not line or not 0 < len("".join(line.split())) <= _LONGEST_ROW:
            return False
        return bool(_LIKE_A_ROW.fullmatch(" ".join(line.split())) or refusal(line))

    while lines.peek(0, None) is not None:
        rows: list[str] = []
        while len(rows) < _MOST_ROWS and may_be_row(row := lines.peek(len(rows), _WAIT_SECONDS)):
            rows.append(str(row))
        count = _rows_of_one_puzzle(rows, refusal)
        if not (count or warned) and len(rows) > 1 and not refusal("\n".join(rows)):
            warn(_TWO_READINGS)
            warned = True
        yield "\n".join(lines.take(count or 1))
        if count and lines.peek(0, None) == "":
            lines.take(1)


def _rows_of_one_puzzle(rows: list[str], refusal: Refusal) -> int:
    """How many of the first rows belong together, or 0."""

    def readable(rows: list[str]) -> Iterator[int]:
        for count in range(len(rows), 1, -1):
            if any(map(refusal, rows[:count])) and not refusal("\n".join(rows[:count])):
                yield count

    # The top of a grid may be a smaller one, so what follows must not look like more of the same.
    counts = list(readable(rows))
    for count in counts:
        rest, width = rows[count:], len(_cells(rows[count - 1]))
        if not rest or any(readable(rest)) or len(_cells(rest[0])) != width <= count:
            return count
    # A grid with a slip in it gets one refusal, which says why, and no answer for a part of it.
    return len(rows) if counts or _is_square(rows) or _is_square(rows[1:]) else 0


def _is_square(rows: list[str]) -> bool:
    """Whether the rows make a square of cells that all differ, but for one slip."""
    cells, full = list(map(_cells, rows)), len(rows) ** 2
    different = {cell for row in cells for cell in row}
    even = all(abs(len(row) - len(rows)) <= 1 for row in cells)
    return len(rows) > 2 and even and abs(len(different) - full) <= 1


def _cells(row: str) -> list[str]:
    parts = re.findall(r"[^\s,\[\]]+", row)
    return list(parts[0]) if len(parts) == 1 else parts


class _Lines:
    """Standard input, read by a thread so that looking ahead can give up waiting."""

    def __init__(self) -> None:
        self._seen: list[str | None] = []
        self._coming: Queue[str | OSError | None] = Queue(_MOST_ROWS)
        threading.Thread(target=self._read, daemon=True).start()

    def peek(self, ahead: int, seconds: float | None) -> str | None:
        """The line so many ahead, or None if the input ends or it does not come in time."""
        while len(self._seen) <= ahead and None not in self._seen:
            try:
                line = self._coming.get(timeout=seconds or _WAIT_SECONDS)
            except Empty:
                if seconds:
                    return None
                continue  # An endless wait would not notice Ctrl-C on Windows.
            if isinstance(line, OSError):
                raise line
            self._seen.append(line)
        return self._seen[min(ahead, len(self._seen) - 1)]

    def take(self, count: int) -> list[str]:
        taken, self._seen = self._seen[:count], self._seen[count:]
        return [line for line in taken if line is not None]

    def _read(self) -> None:
        try:
            while True:
                self._coming.put(read_line())
        except EOFError:
            self._coming.put(None)
        except OSError as error:
            self._coming.put(error)
