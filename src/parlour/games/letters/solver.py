"""Choosing the search for a grid, and remembering what has been proved."""

import math
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from parlour import jit
from parlour.coaching import HINT_SECONDS, Budget
from parlour.games.letters import plain, stages, table
from parlour.games.letters.grid import Grid

PLAIN_NODES = 60_000
HINT_NODES = 24_000_000
BEAM = 400
LOOK_AHEAD = 3
_LONGEST = 1_000

T = TypeVar("T")
_Search = Callable[[Grid, range, float, Budget], str | None]


class Way(NamedTuple):
    line: str
    exact: bool


class _Memory(Generic[T]):
    """Notes on the latest few thousand grids."""

    def __init__(self) -> None:
        self._notes: OrderedDict[Grid, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, grid: Grid) -> T | None:
        return self._notes.get(grid)

    def put(self, grid: Grid, note: T) -> None:
        with self._lock:
            self._notes[grid] = note
            self._notes.move_to_end(grid)
            if len(self._notes) > 10_000:
                self._notes.popitem(last=False)


_proved = _Memory[str]()
_failed = _Memory[tuple[int, float]]()
"""The estimate and the seconds of a failed search, here or earlier in the same review."""
_compiled: _Search | None = None


def is_small(grid: Grid) -> bool:
    return len(grid.cells) <= table.MOST_CELLS


def lacks_numba(grid: Grid) -> bool:
    return (grid.width, grid.height) == (4, 4) and not jit.available()


def best_way(grid: Grid, budget: Budget) -> Way:
    """The best line that the budget buys."""
    # A plain search seldom gains from one more second, so it runs on only when asked to.
    nodes = math.inf if budget.seconds > HINT_SECONDS else PLAIN_NODES
    line = _prove(grid, nodes, budget)
    if line is not None:
        return Way(line, True)
    line = stages.line(grid)
    return Way(plain.beam(grid, BEAM, len(line), budget.renewed(0.5)) or line, False)


def steady_way(grid: Grid, budget: Budget) -> Way:
    """A line that depends on neither the clock nor memory, so that hints cannot loop.

    Searches count nodes instead. After the first move of a proved line the grid is proved again,
    and after that of an unproved line it is proved or has a shorter line.
    """
    if is_small(grid) or grid.solved:
        return best_way(grid, budget)
    bounds = range(plain.estimate(grid), _LONGEST, 2)
    line = _search(grid, bounds, PLAIN_NODES, HINT_NODES, budget.renewed(math.inf))
    return Way(line, True) if line else Way(stages.looking_ahead(grid, LOOK_AHEAD), False)


def reviewed_way(grid: Grid, budget: Budget) -> Way:
    """For one grid after another of a game: a failed search is not repeated until hope returns."""
    if not is_small(grid) and not grid.solved and _proved.get(grid) is None:
        estimate, beside = plain.estimate(grid), [grid.slide(tile) for tile in grid.moves]
        helped = any(_proved.get(near) is not None for near in beside)
        for near in [grid] if helped else [grid, *beside]:
            failure = _failed.get(near)
            if failure and estimate > failure[0] - 4 and budget.seconds <= failure[1]:
                _failed.put(grid, failure)
                return Way(stages.line(grid), False)
    line = _prove(grid, PLAIN_NODES, budget)
    if line is not None:
        return Way(line, True)
    _failed.put(grid, (plain.estimate(grid), budget.seconds))
    return Way(stages.line(grid), False)


def _prove(grid: Grid, plain_nodes: float, budget: Budget) -> str | None:
    if is_small(grid):
        return stages.from_table(grid)
    line = "" if grid.solved else _proved.get(grid)
    if line is not None:
        return line
    bounds, through = range(plain.estimate(grid), _LONGEST, 2), ""
    for tile in grid.moves:
        if (rest := _proved.get(grid.slide(tile))) is not None:
            # Neighbours differ by exactly one move, so one round of search tells which is nearer.
            bounds, through = range(max(1, len(rest) - 1), len(rest), 2), tile + rest
    line = _search(grid, bounds, plain_nodes, math.inf, budget)
    if line is None:
        return None
    line = line or through
    for done, tile in enumerate(line):
        _proved.put(grid, line[done:])
        grid = grid.slide(tile)
    return line


def _search(
    grid: Grid, bounds: range, plain_nodes: float, compiled_nodes: float, budget: Budget
) -> str | None:
    global _compiled
    if (grid.width, grid.height) != (4, 4):
        return plain.shortest(grid, bounds, plain_nodes, budget)
    if not _compiled:
        line = plain.shortest(grid, bounds, PLAIN_NODES, budget)
        if line is not None or not budget.left():
            return line
        with budget.paused():
            if jit.available():
                from parlour.games.letters import patterns

                patterns.prepare(budget)
                _compiled = patterns.shortest
    if _compiled:
        return _compiled(grid, bounds, compiled_nodes, budget)
    return plain.shortest(grid, bounds, plain_nodes, budget) if plain_nodes > PLAIN_NODES else None
