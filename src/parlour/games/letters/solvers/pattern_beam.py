"""A beam search ordered by the pattern tables, for the 4x4 grids that take too long to prove."""

import time

import numpy as np

from parlour.core.coach import Budget
from parlour.games.letters.grid import Grid
from parlour.games.letters.solvers import patterns
from parlour.games.letters.solvers.kernels import PART, Bytes, Numbers

_NARROWEST, _WIDEST = 4_000, 200_000
"""Grids kept at each depth. The way back from the widest beam takes about 80 MB."""


def best_line(grid: Grid, longest: int, budget: Budget) -> str | None:
    """A line shorter than `longest`: by a narrow beam, and then the widest that time allows."""
    if not budget.left():
        return None
    began = time.monotonic()
    line = _beam(grid, _NARROWEST, longest, budget.renewed(60))
    # A beam that is cut short gives nothing, so a quarter of the time is kept in hand.
    affordable = 0.75 * _NARROWEST * budget.left() / max(time.monotonic() - began, 0.001)
    if affordable > _NARROWEST:
        breadth = int(min(affordable, _WIDEST))
        line = _beam(grid, breadth, len(line) if line else longest, budget) or line
    return line


def _beam(grid: Grid, breadth: int, longest: int, budget: Budget) -> str | None:
    tables, slides = patterns.prepare(budget), patterns.slides()
    board, key, mirror, rest = patterns.stack_for(grid, 0)[:1].T
    gap = back = rest & 15
    layers = []
    for depth in range(1, longest):
        if not budget.left():
            break
        beside = slides[gap, :, 0, 0]
        parent, way = np.nonzero((beside >= 0) & (beside != back[:, None]))
        at, back = beside[parent, way], gap[parent]
        tile = (board[parent] >> (4 * at)) & 15
        change = slides[back, way, tile]
        key, mirror = key[parent] + change[:, 1], mirror[parent] + change[:, 2]
        one, other = _estimates(tables, key), _estimates(tables, mirror)
        kept = np.flatnonzero(depth + np.maximum(one, other) < longest)
        if not len(kept):
            break
        # The sum tells more than the larger of the two, though only that is a lower bound.
        kept = kept[np.argsort((one + other)[kept], kind="stable")[: breadth + breadth // 8]]
        solved = not one[kept[0]]
        kept = kept[:1] if solved else kept[np.unique(key[kept], return_index=True)[1]]
        parent, tile, gap, back = parent[kept], tile[kept], at[kept], back[kept]
        board = board[parent] ^ (tile << (4 * gap)) ^ (tile << (4 * back))
        key, mirror = key[kept], mirror[kept]
        layers.append((parent.astype(np.int32), tile.astype(np.uint8)))
        if solved:
            line, index = "", 0
            for parents, tiles in reversed(layers):
                line, index = chr(ord("A") + tiles[index]) + line, parents[index]
            return line
    return None


def _estimates(tables: Bytes, keys: Numbers) -> Bytes:
    low, middle, high = keys & (PART - 1), (keys >> 24) & (PART - 1), keys >> 48
    estimates: Bytes = tables[low] + tables[PART + middle] + tables[2 * PART + high]
    return estimates
