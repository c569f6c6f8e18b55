"""Tells the rows of a grid from separate grids, when each comes on a line of its own."""

import re
from collections.abc import Sequence
from statistics import mode
from string import ascii_uppercase

from parlour.core import pasted
from parlour.games.letters.grid import SIDES

_TOP_ROW = re.compile(r"\W*(?:[\d_]\W*){,4}|\W*(?:[A-Ca-c_]\W*){3,4}")
_SIZE = re.compile(r"\W*[2-5](?:[ ,xX\u00d7]+[2-5])?\W*")
_TILE_NAMES = (ascii_uppercase, [str(number) for number in range(1, 25)])
_HEX = "123456789ABCDEF"


def is_likely_row(line: str) -> bool:
    return bool(_TOP_ROW.fullmatch(line))


def first_puzzle(lines: Sequence[str]) -> int:
    for count in range(len(lines), 1, -1):
        rows = [cells for cells in map(_cells, lines[:count]) if cells]
        if _is_grid(rows) or (_SIZE.fullmatch(lines[0]) and _is_grid(rows[1:])):
            return count
    return 0


def _is_grid(rows: list[list[str]]) -> bool:
    """Whether they hold the tiles of a grid of their size, but for one that is wrong or missing."""
    width, cells = mode(map(len, rows or [[]])), [cell for row in rows for cell in row]
    full = width * len(rows)
    # Next to nothing is one slip away from a 2x2 grid.
    if width not in SIDES or len(rows) not in SIDES or full == 4:
        return False
    even = sum(abs(len(row) - width) for row in rows) <= 1
    namings = (*_TILE_NAMES, _HEX) if width == len(rows) == 4 else _TILE_NAMES
    return even and any(len({*names[: full - 1]} & {*cells}) >= full - 2 for names in namings)


def _cells(line: str) -> list[str]:
    parts = re.findall(r"[^\s,|\[\]()']+", pasted.unwrapped(line).upper())
    return list(parts[0]) if len(parts) == 1 else parts
