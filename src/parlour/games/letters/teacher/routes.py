"""Shortest ways for the asterisk alone or for a few tiles, while other cells stay untouched."""

from typing import NamedTuple

from parlour.games.letters.grid import GAP, Grid, neighbours
from parlour.games.letters.solvers.row_by_row import next_swaps


class Aim(NamedTuple):
    """A few tiles, the cells to bring them to, and the cells that may be used."""

    tiles: str
    cells: tuple[int, ...]
    free: frozenset[int]

    def met(self, grid: Grid) -> bool:
        return tuple(map(grid.cells.index, self.tiles)) == self.cells

    def nearer(self, before: Grid, after: Grid) -> bool:
        """Whether the move between two grids is on a shortest way to the aim."""
        old, new = self._moves_left(before), self._moves_left(after)
        return old is not None and new is not None and new < old

    def _moves_left(self, grid: Grid) -> int | None:
        swaps = next_swaps(grid.width, len(grid.cells), (self.cells, tuple(sorted(self.free))))
        places, moves = bytes(map(grid.cells.index, GAP + self.tiles)), 0
        if places not in swaps:
            return None
        while swap := swaps[places]:
            places, moves = places.translate(swap), moves + 1
        return moves


def walks(width: int, height: int, target: int, free: frozenset[int]) -> dict[int, int]:
    """For each cell from which the asterisk can reach the target, the moves that it takes."""
    beside, queue, moves = neighbours(width, height), [target], {target: 0}
    for cell in queue:
        for other in beside[cell]:
            if other in free and other not in moves:
                moves[other] = moves[cell] + 1
                queue.append(other)
    return moves
