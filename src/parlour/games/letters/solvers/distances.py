"""The shortest distance of every grid of nine cells or fewer.

The 3x3 table is shipped: a byte for each of the 9! orders, by rank. The smaller sizes have at most
20,160 grids and are walked on first use. To rebuild the file:
`python -m parlour.games.letters.solvers.distances`.
"""

import zlib
from functools import cache
from math import factorial
from pathlib import Path

from parlour.core.errors import Trouble
from parlour.games.letters.grid import Grid, goal

MOST_CELLS = 9
FILE = Path(__file__).with_name("distances.bin")
CHECKSUM = 0xD3E43CD2
_UNSOLVABLE = 255


def distance(grid: Grid) -> int:
    """The fewest moves that solve a solvable grid of at most MOST_CELLS."""
    if len(grid.cells) == MOST_CELLS:
        return _shipped()[_rank(grid.cells)]
    return _walk(grid.width, grid.height)[grid.cells]


def build() -> bytes:
    table = bytearray([_UNSOLVABLE]) * factorial(MOST_CELLS)
    for cells, moves in _walk.__wrapped__(3, 3).items():
        table[_rank(cells)] = moves
    return bytes(table)


def _rank(cells: str) -> int:
    rank, unused = 0, "ABCDEFGH*"
    for tile in cells[:-1]:
        rank = rank * len(unused) + unused.index(tile)
        unused = unused.replace(tile, "")
    return rank


@cache
def _shipped() -> bytes:
    table = FILE.read_bytes() if FILE.is_file() else b""
    if zlib.crc32(table) != CHECKSUM:
        raise Trouble(f"The table {FILE} is missing or damaged; install Parlour again.")
    return table


@cache
def _walk(width: int, height: int) -> dict[str, int]:
    """Breadth first from the goal."""
    queue = [goal(width, height)]
    distances = {queue[0].cells: 0}
    for grid in queue:
        for after in map(grid.slide, grid.moves):
            if after.cells not in distances:
                distances[after.cells] = distances[grid.cells] + 1
                queue.append(after)
    return distances


if __name__ == "__main__":
    FILE.write_bytes(build())
