"""The two searches, run by the kernels. Import this only if `jit.available()`."""

from collections.abc import Sequence

import numpy as np

from parlour.core.coach import Budget
from parlour.games.oneleft.board import Board
from parlour.games.oneleft.solvers.kernels import Array, arrays, descend, widen
from parlour.games.oneleft.solvers.pagoda import scales, strain, weigh

# 64 MB of lower bounds. They are true whoever found them, so every search shares them.
_MEMO = np.zeros(1 << 23, np.int64)


class Compiled:
    """A search.Engine."""

    widest = 16_384
    stint = 30_000

    def __init__(self, board: Board) -> None:
        self._arrays, self._scales = arrays(board), scales(board)
        self._strain, self._changes = _array(strain(board)), _array(self._scales.changes)

    def beam(self, pegs: int, width: int, budget: Budget) -> Sequence[int]:
        level, scores, steps = _array([pegs]), _array([0]), []
        while len(rows := widen(level, scores, self._strain, *self._arrays)):
            if width > 1 and not budget.left():
                return ()
            if len(rows) > width:
                rows = rows[np.argpartition(rows[:, 1], width)[:width]]
            level, scores = rows[:, 0].copy(), rows[:, 1].copy()
            steps.append(rows[:, 2:].astype(np.int32))
        line, row = [], 0
        for step in reversed(steps):
            row, jump = step[row].tolist()
            line.append(jump)
        return line[::-1]

    def reach(self, pegs: int, goal: int) -> tuple[int, Sequence[int]]:
        count, pagodas = pegs.bit_count(), self._scales
        line = np.zeros(count, np.int64)
        ends = _array(pagodas.ends(pegs) if goal == 1 else [])
        weighing = weigh(pagodas.holes, pegs), self._changes, ends, pagodas.guards
        low = descend(pegs, count, goal, self.stint, line, _MEMO, *weighing, *self._arrays)
        return low, line[: count - low].tolist() if 0 < low <= goal else ()


def _array(numbers: Sequence[int]) -> Array:
    return np.array(numbers, np.int64)
