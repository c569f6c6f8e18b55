"""A grid of tiles around an asterisk, and its notation."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from parlour.core.errors import BadInput
from parlour.core.words import counted, listed, quoted

GAP = "*"
SIDES = range(2, 6)

Faces = Mapping[str, str]
"""What each tile shows. Whatever it shows, the code and the history know a tile by its letter."""
LETTERS: Faces = {tile: tile for tile in ascii_uppercase + GAP}
NUMBERS: Faces = {tile: str(n) for n, tile in enumerate(ascii_uppercase, 1)} | {GAP: GAP}


class Grid(NamedTuple):
    cells: str
    """In reading order."""
    width: int

    def __str__(self) -> str:
        return self.cells if self.width == self.height else "/".join(self.rows)

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    @property
    def rows(self) -> list[str]:
        return [self.cells[at : at + self.width] for at in range(0, len(self.cells), self.width)]

    @property
    def solved(self) -> bool:
        return self == goal(self.width, self.height)

    @property
    def moves(self) -> tuple[str, ...]:
        """The tiles next to the asterisk, in alphabetical order."""
        beside = neighbours(self.width, self.height)[self.cells.index(GAP)]
        return tuple(sorted(self.cells[cell] for cell in beside))

    @property
    def solvable(self) -> bool:
        """Each move is one swap and one step of the asterisk, so their parities stay equal."""
        order = self.cells.replace(GAP, "~")
        swaps = sum(a > b for at, a in enumerate(order) for b in order[at + 1 :])
        row, column = divmod(self.cells.index(GAP), self.width)
        return swaps % 2 == (self.height - 1 - row + self.width - 1 - column) % 2

    def is_home(self, tile: str) -> bool:
        return self.cells.index(tile) == goal(self.width, self.height).cells.index(tile)

    def pushes(self) -> dict[str, list[str]]:
        """For each tile in the asterisk's row or column, the moves that push it one cell along."""
        gap, width = self.cells.index(GAP), self.width
        row, column = self.rows[gap // width], self.cells[gap % width :: width]
        rays = [ray for lane in (row, column) for ray in _outwards(lane)]
        return {tile: list(ray[: at + 1]) for ray in rays for at, tile in enumerate(ray)}

    def side(self, tile: str) -> str:
        """Where a tile that can move lies, seen from the asterisk."""
        offset = self.cells.index(tile) - self.cells.index(GAP)
        return {-1: "left of", 1: "right of", -self.width: "above", self.width: "below"}[offset]

    def after(self, line: Iterable[str]) -> "Grid":
        """The grid after these legal moves."""
        grid = self
        for tile in line:
            grid = grid.slide(tile)
        return grid

    def slide(self, tile: str) -> "Grid":
        """The grid with this tile and the asterisk exchanged."""
        return Grid(self.cells.replace(GAP, "~").replace(tile, GAP).replace("~", tile), self.width)


def _outwards(lane: str) -> tuple[str, str]:
    before, after = lane.split(GAP)
    return before[::-1], after


@cache
def goal(width: int, height: int) -> Grid:
    return Grid(ascii_uppercase[: width * height - 1] + GAP, width)


@cache
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells above, left, right and below."""
    return tuple(
        tuple(
            y * width + x
            for y, x in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
            if 0 <= y < height and 0 <= x < width
        )
        for row in range(height)
        for column in range(width)
    )


def read_size(text: str) -> tuple[int, int]:
    """The width and height in `4x3`."""
    found = re.fullmatch(r"\s*([2-5])\s*[xX\u00d7]\s*([2-5])\s*", text)
    if not found:
        raise BadInput(f"{quoted(text)} is not a size; give WxH, each from 2 to 5, such as 4x4.")
    return int(found[1]), int(found[2])


def read_line(text: str) -> str:
    """Moves as letters in a row, or as numbers with spaces or commas between them."""
    words = re.findall(r"[^\s,]+", text)
    if all(re.fullmatch("[A-Za-z]+", word) for word in words):
        return "".join(words).upper()
    tiles = {face: tile for tile, face in NUMBERS.items() if tile != GAP}
    if all(word in tiles for word in words):
        return "".join(tiles[word] for word in words)
    raise BadInput(f"{quoted(text)} is not a line of moves; give its letters in a row, as in FEG.")


def stored_grid(text: str, size: tuple[int, int] | None = None) -> Grid:
    typed = re.sub(r"[_.]", GAP, "".join(text.split())).strip("/")
    if stray := re.search(r"[^A-Za-z*/]", typed):
        raise BadInput(f"A grid holds letters and one asterisk, not {quoted(stray[0])}.")
    rows = typed.upper().split("/")
    grid = Grid("".join(rows), _width(rows, size))
    if grid.width not in SIDES or grid.height not in SIDES:
        raise BadInput(f"Each side of a grid is from 2 to 5, not {grid.width}x{grid.height}.")
    if size and size != (grid.width, grid.height):
        raise BadInput(f"That grid is {grid.width}x{grid.height}, not {size[0]}x{size[1]}.")
    wanted = goal(grid.width, grid.height).cells
    if missing := [tile for tile in wanted if tile not in grid.cells]:
        spare = sorted({c for c in grid.cells if grid.cells.count(c) > wanted.count(c)})
        raise BadInput(
            f"The grid needs A to {wanted[-2]} and one asterisk, once each: "
            f"it lacks {listed(missing, 'and')} and has an extra {listed(spare, 'and')}."
        )
    return grid


def read_grid(text: str, size: tuple[int, int] | None = None) -> Grid:
    """A solvable grid from its notation. With a size, even an oblong one needs no `/`."""
    grid = stored_grid(text, size)
    if not grid.solvable:
        raise BadInput(
            f"{grid} cannot be solved: it has the wrong parity, which no slide changes. "
            "Swap any two letters to get a grid that can."
        )
    return grid


def _width(rows: list[str], size: tuple[int, int] | None) -> int:
    cells = sum(map(len, rows))
    if len(rows) > 1:
        if len(set(map(len, rows))) > 1:
            raise BadInput("The rows of a grid must be equally long, as in DHC/BF*/AEG.")
        return len(rows[0])
    if size and cells == size[0] * size[1]:
        return size[0]
    if not cells or math.isqrt(cells) ** 2 != cells:
        raise BadInput(
            f"A grid of {counted(cells, 'cell')} is not square. Give nine, as in DHCBF*AEG, "
            "or put / between the rows."
        )
    return math.isqrt(cells)
