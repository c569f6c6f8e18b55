"""Tells the rows of a position from separate positions, when each comes on a line of its own."""

import re
from collections.abc import Sequence

from parlour.games.oneleft.board import BOARDS

_ROW = re.compile(r"[\s,|]*(?:[-.oOxX01][\s,|]*){,9}")


def is_likely_row(line: str) -> bool:
    return bool(_ROW.fullmatch(line))


def first_puzzle(lines: Sequence[str]) -> int:
    """Knows the named boards by the lengths of their rows."""
    lengths = [len(re.sub(r"-1|[-\s,|]", "", line)) for line in lines]
    for board in BOARDS.values():
        wanted = [row.count("o") for row in board.shape.split()]
        wrong = sum(
            length != holes or not is_likely_row(line.replace("-1", "-"))
            for line, length, holes in zip(lines, lengths, wanted, strict=False)
        )
        if len(lines) >= len(wanted) and wrong <= 1:
            return len(wanted)
    return 0
