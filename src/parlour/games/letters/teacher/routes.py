"""Shortest ways for the asterisk alone or for a few tiles, while other cells stay untouched."""

from functools import lru_cache
from typing import NamedTuple

from parlour.games.letters.grid import GAP, Grid, neighbours


class Aim(NamedTuple):
    """A few tiles, the cells to bring them to, and the cells that may be used."""

    tiles: str
    cells: tuple[int, ...]
    free: frozenset[int]

    def met(self, grid: Grid) -> bool:
        return tuple(map(grid.cells.index, self.tiles)) == self.cells

    def nearer(self, before: Grid, after: Grid) -> bool:
        """Whether the move between two grids is on a shortest way to the aim."""
        table = _moves_to(before.width, before.height, self.cells, self.free)
        old, new = (table.get(bytes(map(g.cells.index, GAP + self.tiles))) for g in (before, after))
        return old is not None and new is not None and new < old


def walks(width: int, height: int, target: int, free: frozenset[int]) -> dict[int, int]:
    """For each cell from which the asterisk can reach the target, the moves that it takes."""
    beside, queue, moves = neighbours(width, height), [target], {target: 0}
    for cell in queue:
        for other in beside[cell]:
            if other in free and other not in moves:
                moves[other] = moves[cell] + 1
                queue.append(other)
    return moves


@lru_cache(maxsize=32)
def _moves_to(
    width: int, height: int, cells: tuple[int, ...], free: frozenset[int]
) -> dict[bytes, int]:
    """Breadth first from the aim. A key is the cell of the asterisk and then of each tile."""
    beside = neighbours(width, height)
    swaps = {
        gap: [bytes.maketrans(bytes([gap, c]), bytes([c, gap])) for c in beside[gap] if c in free]
        for gap in free
    }
    queue = [bytes([gap, *cells]) for gap in free.difference(cells)]
    moves = dict.fromkeys(queue, 0)
    for places in queue:
        for swap in swaps[places[0]]:
            if (before := places.translate(swap)) not in moves:
                moves[before] = moves[places] + 1
                queue.append(before)
    return moves
