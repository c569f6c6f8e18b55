"""Searches in plain Python, for a grid of any size.

A *line* is the tiles to move, in order. The *estimate* never exceeds the moves needed: each tile's
steps from home, and two more for each that must leave its own row or column to let another pass.
"""

from collections.abc import Iterator
from functools import cache
from operator import itemgetter

from parlour.core.coach import Budget
from parlour.games.letters.grid import GAP, Grid, goal, neighbours, steps_between

_Node = tuple[int, bytes, int, int]
"""The estimate, the cells, where the asterisk is, and where it was."""
_Effect = tuple[bytes, int, slice | None, bytes]
"""Of one slide: the swap, the change in steps, the tile's own row or column if it enters or leaves
that, and the tiles that do not belong there."""
_Slides = list[list[tuple[int, dict[int, _Effect]]]]


def lengths(grid: Grid) -> range:
    """The lengths that the shortest line may have. A grid's lines are all odd or all even."""
    return range(estimate(grid), 1_000, 2)


def estimate(grid: Grid) -> int:
    width, cells, home = grid.width, grid.cells.encode(), goal(grid.width, grid.height).cells
    steps = sum(
        steps_between(grid.cells.index(tile), at, width) for at, tile in enumerate(home[:-1])
    )
    lanes = _lanes(width, grid.height)
    return steps + sum(_conflicts(cells[lane].translate(None, others)) for lane, others in lanes)


def shortest(grid: Grid, lengths: range, nodes: float, budget: Budget) -> str | None:
    """A line of the first length that has one, by IDA*; "" if none has, None if cut short.

    Whatever the node limit, a grid that is solved within it is followed on its line by grids that
    are too: their search trees are parts of this one.
    """
    slides, root, expanded = _slides(grid.width, grid.height), _root(grid), 0
    for bound in lengths:
        path = [root] * (bound + 1)
        stack = [(0, root)] if root[0] <= bound else []
        while stack:
            depth, node = stack.pop()
            path[depth] = node
            expanded += 1
            if expanded > nodes or (expanded % 1024 == 0 and not budget.left()):
                return None
            if not node[0]:
                return "".join(chr(cells[back]) for _, cells, _, back in path[1 : depth + 1])
            depth += 1
            for child in _children(node, slides):
                if depth + child[0] <= bound:
                    stack.append((depth, child))
    return ""


def beam(grid: Grid, breadth: int, longest: int, budget: Budget) -> str | None:
    """A line shorter than `longest`, from keeping only the most promising grids at each depth."""
    slides, layer = _slides(grid.width, grid.height), [_root(grid)]
    lines = {layer[0][1]: ""}
    for _ in range(longest):
        if not layer or not budget.left():
            break
        if not layer[0][0]:
            return lines[layer[0][1]]
        found = {
            child[1]: (child[0], child, node[1])
            for node in layer
            for child in _children(node, slides)
            if child[1] not in lines
        }
        kept = sorted(found.values(), key=itemgetter(0))[:breadth]
        for _, (_, cells, _, back), parent in kept:
            lines[cells] = lines[parent] + chr(cells[back])
        layer = [child for _, child, _ in kept]
    return None


def _root(grid: Grid) -> _Node:
    return estimate(grid), grid.cells.encode(), grid.cells.index(GAP), -1


def _children(node: _Node, slides: _Slides) -> Iterator[_Node]:
    left, cells, gap, back = node
    for at, effects in slides[gap]:
        if at != back:
            swap, change, lane, others = effects[cells[at]]
            after = cells.translate(swap)
            if lane:
                change += _conflicts(after[lane].translate(None, others))
                change -= _conflicts(cells[lane].translate(None, others))
            yield left + change, after, at, gap


@cache
def _slides(width: int, height: int) -> _Slides:
    """For each cell of the asterisk and each cell beside it, the effect of every tile there."""
    tiles, lanes = goal(width, height).cells[:-1].encode(), _lanes(width, height)
    swaps = [bytes.maketrans(bytes([tile, ord(GAP)]), bytes([ord(GAP), tile])) for tile in tiles]

    def effect(home: int, at: int, gap: int) -> _Effect:
        change = steps_between(gap, home, width) - steps_between(at, home, width)
        # Only entering or leaving its own row or column can change who is in whose way.
        if abs(at - gap) == width and home // width in (at // width, gap // width):
            return swaps[home], change, *lanes[home // width]
        if abs(at - gap) == 1 and home % width in (at % width, gap % width):
            return swaps[home], change, *lanes[height + home % width]
        return swaps[home], change, None, b""

    return [
        [(at, {tile: effect(home, at, gap) for home, tile in enumerate(tiles)}) for at in beside]
        for gap, beside in enumerate(neighbours(width, height))
    ]


@cache
def _lanes(width: int, height: int) -> list[tuple[slice, bytes]]:
    """The rows and then the columns, each with whatever does not belong in it."""
    cells = goal(width, height).cells.encode()
    rows: list[slice] = [slice(row * width, (row + 1) * width) for row in range(height)]
    columns: list[slice] = [slice(column, None, width) for column in range(width)]
    return [(lane, cells.translate(None, cells[lane]) + GAP.encode()) for lane in rows + columns]


@cache
def _conflicts(tiles: bytes) -> int:
    """Two moves for each tile outside the longest run that is in order."""
    runs: dict[int, int] = {}
    for tile in tiles:
        runs[tile] = 1 + max((run for last, run in runs.items() if last < tile), default=0)
    return 2 * (len(tiles) - max(runs.values(), default=0))
