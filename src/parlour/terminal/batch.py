"""The puzzles on standard input: one on each line, or one on several lines that hold its rows."""

import re
import threading
from collections.abc import Callable, Iterator
from queue import Empty, Queue

from parlour.core import pasted
from parlour.core.text import Rows
from parlour.terminal.keyboard import read_line

_MOST_ROWS = 24
"""Enough for two puzzles, each with a line for its size or with lines for its brackets."""
_LONGEST_ROW = 32
_FEWEST_SURE_ROWS = 3
"""Two rows that look like a whole puzzle are as likely the top of a larger one."""
_WAIT_SECONDS = 0.5
"""How long a row waits for the next. A script may want each answer before it writes on."""
_TWO_READINGS = (
    "Some lines could be separate puzzles, or the rows of one. Each line is taken as a puzzle; "
    "to have them read as rows, write them on one line with / between them."
)

Refusal = Callable[[str], str | None]
"""Why a text is no puzzle, or None if it is one."""


def read_puzzles(
    shape: Rows | None, refusal: Refusal, warn: Callable[[str], None]
) -> Iterator[str]:
    """Lines are joined only if they cannot be separate puzzles, and look like the rows of one."""
    lines, warned = _Lines(), False

    def may_be_row(line: str | None) -> bool:
        if not (shape and line and line.strip()) or _length(line) > _LONGEST_ROW:
            return False
        return bool(shape.is_likely_row(" ".join(line.split())) or refusal(line))

    while lines.peek(0, None) is not None:
        rows: list[str] = []
        while len(rows) < _MOST_ROWS and may_be_row(row := lines.peek(len(rows), _WAIT_SECONDS)):
            rows.append(str(row))
        count = _rows_of_one_puzzle(rows, shape, refusal) if shape else 0
        if not (count or warned) and len(rows) > 1 and not refusal("\n".join(rows)):
            warn(_TWO_READINGS)
            warned = True
        yield "\n".join(lines.take(count or 1))
        if count and lines.peek(0, None) == "":
            lines.take(1)


def _rows_of_one_puzzle(rows: list[str], shape: Rows, refusal: Refusal) -> int:
    """How many of the first rows belong together, or 0."""

    def inseparable(rows: list[str]) -> bool:
        return any(map(refusal, rows))

    def readable(rows: list[str]) -> int:
        tops = (rows[:count] for count in range(len(rows), 1, -1))
        return next(
            (len(top) for top in tops if inseparable(top) and not refusal("\n".join(top))), 0
        )

    # A puzzle with a slip in it gets one refusal, which says why, and no answer for a part of it.
    count, seeming = readable(rows), shape.first_puzzle(rows)
    if seeming >= max(count, _FEWEST_SURE_ROWS) and inseparable(rows[:seeming]):
        return seeming
    # The top of a puzzle may be a smaller one, so more rows like its own go with it.
    while count and (rest := rows[count:]) and _length(rest[0]) == _length(rows[count - 1]):
        if shape.first_puzzle(rest) or readable(rest):
            break
        count += 1
    return count


def _length(line: str) -> int:
    """In characters, without the rules of a table and what only parts cells."""
    return len(re.sub(r"""[\s,|\[\]'"]""", "", pasted.unwrapped(line)))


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
