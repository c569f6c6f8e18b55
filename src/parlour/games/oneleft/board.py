"""The boards, as data, and the geometry that follows from it.

A position, `pegs`, is a whole number with one bit for each hole, in reading order from bit 0.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from parlour.core.errors import BadInput
from parlour.core.words import counted, quoted

Point = tuple[int, int]
"""Column and row, from 0."""


class Jump(NamedTuple):
    name: str
    needs: int
    """The jumping peg and the one it takes."""
    lands: int

    def fits(self, pegs: int) -> bool:
        return pegs & (self.needs | self.lands) == self.needs

    def after(self, pegs: int) -> int:
        return pegs ^ self.needs ^ self.lands


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    shape: str
    """Rows of `o` for a hole and `-` for a forbidden square."""
    vacancy: str
    """The hole that is empty by default."""
    lines: tuple[Point, ...] = ((1, 0), (0, 1))
    """The directions of a jump; each also goes backwards."""
    slant: float = 0
    """How far left each row is drawn of the one above, in holes."""
    centre: str | None = "d4"

    @cached_property
    def points(self) -> dict[str, Point]:
        """Every hole by name, in reading order."""
        return {hole_name(point): point for point in self._squares("o")}

    @cached_property
    def forbidden(self) -> list[Point]:
        return self._squares("-")

    @cached_property
    def rows(self) -> int:
        return len(self.shape.split())

    @cached_property
    def columns(self) -> int:
        return max(map(len, self.shape.split()))

    def drawn_at(self, point: Point) -> tuple[float, float]:
        """Where a square is drawn, in holes from the top left of the board's box."""
        x, y = point
        return x + self.slant * (self.rows - 1 - y), y

    @cached_property
    def bits(self) -> dict[str, int]:
        return {hole: 1 << index for index, hole in enumerate(self.points)}

    @cached_property
    def jumps(self) -> dict[str, Jump]:
        """Every jump the board has room for, by name, in reading order."""
        jumps = {}
        steps = sorted([*self.lines, *((-x, -y) for x, y in self.lines)], key=lambda s: s[::-1])
        for hole, (x, y) in self.points.items():
            for right, down in steps:
                over, to = (hole_name((x + n * right, y + n * down)) for n in (1, 2))
                if over in self.bits and to in self.bits:
                    name = f"{hole}-{to}"
                    jumps[name] = Jump(name, self.bits[hole] | self.bits[over], self.bits[to])
        return jumps

    def legal(self, pegs: int) -> list[Jump]:
        return [jump for jump in self.jumps.values() if jump.fits(pegs)]

    def start(self, vacancy: str | None = None) -> int:
        """The full board but for one hole."""
        return sum(self.bits.values()) ^ self.bits[vacancy or self.vacancy]

    def position_class(self, pegs: int) -> int:
        """A number that no jump changes: the position, reduced modulo the jumps over GF(2)."""
        for flip in self._flips:
            pegs = min(pegs, pegs ^ flip)
        return pegs

    def last_holes(self, pegs: int) -> list[str]:
        """The holes in which the position's class allows a single last peg."""
        wanted = self.position_class(pegs)
        return [hole for hole, bit in self.bits.items() if self.position_class(bit) == wanted]

    def write(self, pegs: int) -> str:
        return "".join("o" if pegs & bit else "." for bit in self.bits.values())

    @cached_property
    def _flips(self) -> list[int]:
        """A basis of the sets of holes that jumps can flip."""
        basis: list[int] = []
        for jump in self.jumps.values():
            flip = jump.needs | jump.lands
            for other in basis:
                flip = min(flip, flip ^ other)
            if flip:
                basis.append(flip)
        return basis

    def _squares(self, mark: str) -> list[Point]:
        rows = enumerate(self.shape.split())
        return [(x, y) for y, row in rows for x, square in enumerate(row) if square == mark]


ENGLISH = Board("english", "--ooo-- --ooo-- ooooooo ooooooo ooooooo --ooo-- --ooo--", "d4")
FRENCH = Board("french", "--ooo-- -ooooo- ooooooo ooooooo ooooooo -ooooo- --ooo--", "d2")
TRIANGLE = Board("triangle", "o oo ooo oooo ooooo", "a1", ((1, 0), (0, 1), (1, 1)), 0.5, None)
BOARDS = {board.name: board for board in (ENGLISH, FRENCH, TRIANGLE)}


def hole_name(point: Point) -> str:
    return f"{chr(ord('a') + point[0])}{point[1] + 1}"


def read_hole(text: str, board: Board) -> str:
    hole = text.strip().lower()
    if hole not in board.points:
        raise BadInput(
            f"{quoted(text)} is not a hole on the {board.name} board; "
            f"give a column letter and a row number, such as {board.vacancy}."
        )
    return hole


def read_position(text: str, name: str | None = None) -> tuple[Board, int]:
    """A board and its pegs. With no board named, the number of holes tells which it is."""
    holes = re.sub(r"[\s/]", "", text.lower())
    if stray := re.search(r"[^o.]", holes):
        raise BadInput(f"A position holds o for a peg and . for a hole, not {quoted(stray[0])}.")
    fitting = (board for board in BOARDS.values() if len(board.points) == len(holes))
    board = BOARDS[name] if name else next(fitting, ENGLISH)
    if len(holes) != len(board.points):
        raise BadInput(
            f"That position has {counted(len(holes), 'hole')}, "
            f"but the {board.name} board has {len(board.points)}."
        )
    if "o" not in holes:
        raise BadInput("That position has no pegs; write o for each peg.")
    return board, sum(1 << index for index, hole in enumerate(holes) if hole == "o")
