"""Pagoda functions: weights on the holes whose sum over the pegs no jump can raise.

A position that weighs less than a last peg would can never reach that peg.
"""

from collections.abc import Sequence
from functools import cache

from parlour.games.oneleft.board import Board
from parlour.games.oneleft.solvers.geometry import geometry

Weights = tuple[int, ...]
"""One for each hole, in reading order."""

# On a 7 by 7 grid, with . for 0 and - for -1. A board takes each turn of those that hold on it.
_DRAWINGS = (
    "..-.-.. ..111.. -1.1.1- .11211. -1.1.1- ..111.. ..-.-..",
    "....... .1.1.1. -1.1.1- ....... -1.1.1- .1.1.1. .......",
)
_LANE = 7


def weigh(weights: Sequence[int], pegs: int) -> int:
    return sum(weight for hole, weight in enumerate(weights) if pegs >> hole & 1)


@cache
def pagodas(board: Board) -> list[Weights]:
    found: list[Weights] = []
    for drawing in _DRAWINGS:
        rows = drawing.split()
        drawn = ["-.123456789".index(rows[y][x]) - 1 for x, y in board.points.values()]
        if all(weigh(drawn, j.needs) >= weigh(drawn, j.lands) for j in board.jumps.values()):
            found += (tuple(weigh(drawn, bit) for bit in to) for to in geometry(board).symmetries)
    return list(dict.fromkeys(found))


class Scales:
    """All of a board's pagodas at once, each in its own few bits of one number."""

    def __init__(self, board: Board) -> None:
        self.board = board
        lanes = list(enumerate(pagodas(board)))
        self.holes = [
            sum(w[hole] << _LANE * n for n, w in lanes) for hole in range(len(board.bits))
        ]
        self.changes = changes(board, self.holes)
        self.guards = sum(1 << _LANE * (n + 1) - 1 for n, _ in lanes)

    def ends(self, pegs: int) -> list[int]:
        """For each hole open to the last peg, a number to add to a position's weight.

        The sum keeps all its `guards` set unless some pagoda rules that hole out.
        """
        bits = (self.board.bits[hole] for hole in self.board.last_holes(pegs))
        return [self.guards - weigh(self.holes, bit) for bit in bits]


@cache
def scales(board: Board) -> Scales:
    return Scales(board)


def changes(board: Board, weights: Sequence[int]) -> list[int]:
    """What each jump adds to a position's weight."""
    return [weigh(weights, j.lands) - weigh(weights, j.needs) for j in board.jumps.values()]


@cache
def strain(board: Board) -> list[int]:
    """What each jump adds to the beam's guess at how hard a position is.

    Pegs far from the middle are hard to clear, and weight in the first pagoda is worth keeping.
    """
    points = [(x - y * board.slant, y) for x, y in board.points.values()]
    mid_x, mid_y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    far = [round((x - mid_x) ** 2 + (y - mid_y) ** 2) for x, y in points]
    worth = next(iter(pagodas(board)), [0] * len(far))
    return changes(board, [a - 3 * b for a, b in zip(far, worth, strict=True)])
