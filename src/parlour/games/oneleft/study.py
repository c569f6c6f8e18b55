"""What can be proved of a position: from the shipped table where it applies, else by search."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.coach import Budget
from parlour.games.oneleft.rules import Scene
from parlour.games.oneleft.solvers import table
from parlour.games.oneleft.solvers.search import search


class Finding(NamedTuple):
    low: int
    """No line leaves fewer pegs."""
    best: int
    """Some line leaves this many."""
    line: tuple[str, ...]
    """That line. It wins if `winnable`."""
    winnable: bool | None
    """Whether one peg can be left, in the target if there is one; None if that is not settled."""

    @property
    def proved(self) -> bool:
        return self.low == self.best and self.winnable is not None


def study(scene: Scene, moves: Sequence[str], budget: Budget) -> tuple[Finding, dict[str, Finding]]:
    """The position with its line, and the value after each of these legal jumps, without lines."""
    if scene.reachable:
        values, line = table.moves(scene.pegs) if moves else {}, table.line(scene.pegs)
        best = scene.pegs.bit_count() - len(line)
        return _finding(best, best, line), {m: _finding(values[m], values[m], ()) for m in moves}
    found, after = search(scene.board, scene.pegs, moves, budget)
    return _finding(*found), {move: _finding(*child) for move, child in after.items()}


def _finding(low: int, best: int, line: tuple[str, ...]) -> Finding:
    return Finding(low, best, line, True if best == 1 else False if low > 1 else None)
