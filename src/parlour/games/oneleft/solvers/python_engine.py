"""The two searches in plain Python: for small positions, and for any when Numba is missing."""

from collections.abc import Sequence

from parlour.core.coach import Budget
from parlour.games.oneleft.board import Board
from parlour.games.oneleft.solvers.geometry import geometry
from parlour.games.oneleft.solvers.pagoda import scales, strain, weigh

_MEMO = 1_000_000


class _Spent(Exception):
    pass


class Plain:
    """A search.Engine."""

    widest = 2048
    stint = 2_000

    def __init__(self, board: Board) -> None:
        self._board = board
        self._memo: dict[int, int] = {}
        """Lower bounds."""

    def beam(self, pegs: int, width: int, budget: Budget) -> Sequence[int]:
        shape, changes = geometry(self._board), strain(self._board)
        level: list[tuple[int, int, tuple[int, ...]]] = [(0, pegs, ())]
        while width == 1 or budget.left():
            children = {
                position ^ shape.flips[jump]: (score + changes[jump], line, jump)
                for score, position, line in level
                for jump in shape.legal(position)
            }
            if not children:
                return level[0][2]
            kept = {}
            for child in sorted(children, key=lambda child: children[child][0]):
                score, line, jump = children[child]
                kept[shape.canonical(child)] = score, child, (*line, jump)
                if len(kept) == width:
                    break
            level = list(kept.values())
        return ()

    def reach(self, pegs: int, goal: int) -> tuple[int, Sequence[int]]:
        if len(self._memo) > _MEMO:
            small = sum(map(int.bit_count, self._memo)) / len(self._memo)
            self._memo = {p: low for p, low in self._memo.items() if p.bit_count() > small}
        shape, pagodas = geometry(self._board), scales(self._board)
        legal, flips, changes, guards = shape.legal, shape.flips, pagodas.changes, pagodas.guards
        ends = pagodas.ends(pegs) if goal == 1 else []
        memo, nodes = self._memo, self.stint
        line: list[int] = []

        def visit(position: int, weight: int) -> int:
            nonlocal nodes
            low = position.bit_count()
            if low <= goal:
                return low
            if ends and not any(weight + end & guards == guards for end in ends):
                return 2
            if (nodes := nodes - 1) < 0:
                raise _Spent
            for jump in legal(position):
                child = position ^ flips[jump]
                found = memo.get(child, 0)
                if found <= goal and (found := visit(child, weight + changes[jump])) <= goal:
                    line.append(jump)
                    return found
                if found < low:
                    low = found
            memo[position] = low
            return low

        try:
            return visit(pegs, weigh(pagodas.holes, pegs)), line[::-1]
        except _Spent:
            return 0, ()
        finally:
            memo = {}  # `visit` refers to itself, so it would keep the memo until a collection.
