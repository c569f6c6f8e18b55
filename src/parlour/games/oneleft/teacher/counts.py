"""Finds a count (a pagoda function) that rules out a win, by linear programming.

A count gives each hole a whole number, such that the two pegs of a jump never count less than the
hole it lands in. No jump can then raise the pegs' total, so a total below the number on a hole
proves that the last peg cannot end there. Rounding is no danger: what is found in floating point
is checked in whole numbers.
"""

from collections.abc import Sequence

from parlour.games.oneleft.board import Board

LARGEST = 21
"""A count with a larger number than this is no short proof."""

_TINY = 1e-9
_MOST_PIVOTS = 400


def find_count(board: Board, pegs: int, ends: Sequence[str]) -> dict[str, int] | None:
    """Small numbers by which the pegs total less than each of `ends`. Zeros are left out."""
    bits = list(board.bits.values())

    def more(these: int, those: int) -> list[int]:
        """As coefficients: how much more these holes count than those."""
        return [bool(these & bit) - bool(those & bit) for bit in bits]

    demands = [(more(jump.needs, jump.lands), 0) for jump in board.jumps.values()]
    demands += [(more(board.bits[hole], pegs), 1) for hole in ends]
    fractions = _smallest(demands)
    if not fractions:
        return None
    for scale in range(1, int(LARGEST / max(map(abs, fractions)) + _TINY) + 1):
        weights = [round(scale * fraction) for fraction in fractions]
        if all(sum(map(int.__mul__, weights, row)) >= least for row, least in demands):
            return {hole: n for hole, n in zip(board.bits, weights, strict=True) if n}
    return None


def _smallest(demands: list[tuple[list[int], int]]) -> list[float] | None:
    """The weights of least total size for which each row's sum is at least its bound.

    This is the dual simplex method. A weight is a positive part less a negative part. Each row of
    the tableau gives one quantity that must not be negative in terms of those that are zero now,
    with its present value last.
    """
    holes = len(demands[0][0])
    rows: list[list[float]] = [[*row, *(-a for a in row), -least] for row, least in demands]
    # Negative numbers are harder to follow, so they cost more. The slope breaks ties, which
    # could otherwise send the method round in a circle.
    costs = [1 + (n >= holes) + n / 10_000 for n in range(2 * holes)] + [0.0]
    in_columns, in_rows = list(range(2 * holes)), [-1] * len(rows)
    for _ in range(_MOST_PIVOTS):
        value, short = min((row[-1], n) for n, row in enumerate(rows))
        if value > -_TINY:
            parts = dict(zip(in_rows, (row[-1] for row in rows), strict=True))
            return [parts.get(n, 0) - parts.get(holes + n, 0) for n in range(holes)]
        ratios = [(costs[n] / a, n) for n, a in enumerate(rows[short]) if a > _TINY]
        if not ratios:
            return None
        column = min(ratios)[1]
        _pivot([*rows, costs], rows[short], column)
        in_columns[column], in_rows[short] = in_rows[short], in_columns[column]
    return None


def _pivot(rows: list[list[float]], solved: list[float], column: int) -> None:
    """Solves one row for a column's quantity, and puts the result into the others."""
    size = solved[column]
    solved[:] = [-a / size for a in solved]
    solved[column] = 1 / size
    terms = [(n, a) for n, a in enumerate(solved) if abs(a) > _TINY]
    for row in rows:
        if row is not solved and abs(factor := row[column]) > _TINY:
            row[column] = 0
            for n, a in terms:
                row[n] += factor * a
