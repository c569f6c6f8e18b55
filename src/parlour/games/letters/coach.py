"""The coach of Letters: exact on small grids, and elsewhere as far as a search can prove."""

from typing import Any

from parlour.core import jit
from parlour.core.coach import Answer, Budget, Hint, Verdict
from parlour.core.rules import Options, View
from parlour.core.words import counted
from parlour.games.letters.grid import GAP, Grid, read_grid, read_size
from parlour.games.letters.rules import Scene
from parlour.games.letters.solvers import distances, ways

MEASURE = "Moves still needed"


def figure(value: float) -> str:
    return f"{value:g}"


def par(view: View[Scene], budget: Budget) -> int | None:
    way = ways.best_way(_grid(view), budget)
    return len(way.line) if way.exact else None


def is_instant(view: View[Scene]) -> bool:
    return ways.is_small(_grid(view))


def hint(view: View[Scene], budget: Budget) -> Hint:
    grid = _grid(view)
    way = ways.steady_way(grid, budget)
    tile = way.line[0]
    offset = grid.cells.index(tile) - grid.cells.index(GAP)
    side = {-1: "left of", 1: "right of", -grid.width: "above", grid.width: "below"}[offset]
    steps = (_standing(grid, way), f"Look at the tile {side} the asterisk.", f"Move {tile}.")
    return Hint(steps, tile, tile, way.exact)


def analyse(view: View[Scene], budget: Budget) -> Answer:
    return _answer(_grid(view), budget)


def solve(text: str, options: Options, budget: Budget) -> Answer:
    size = read_size(options["size"]) if "size" in options else None
    return _answer(read_grid(text, size), budget)


def judge(view: View[Scene], move: str, number: int, budget: Budget) -> Verdict:
    grid = _grid(view)
    played = ways.reviewed_way(grid.slide(move), budget)
    best = ways.reviewed_way(grid, budget)
    after = len(played.line)
    before, exact = min(len(best.line) - 1, after), played.exact and best.exact
    if not exact or before == after:
        return Verdict(before, after, exact)
    cost, better = after - before, best.line[0]
    text = f"Move {number} ({move}) cost {counted(cost, 'extra move')}; {better} was better."
    return Verdict(before, after, True, better, cost, text)


def _grid(view: View[Scene]) -> Grid:
    return view.scene.grids[view.turn - 1]


def _answer(grid: Grid, budget: Budget) -> Answer:
    way = ways.best_way(grid, budget)
    facts: dict[str, Any] = {"best": len(way.line), "line": list(way.line), "exact": way.exact}
    if ways.is_small(grid):
        facts["moves"] = {tile: distances.distance(grid.slide(tile)) for tile in grid.moves}
    if grid.solved:
        return Answer(facts, "The grid is solved.")
    return Answer(facts, f"{_standing(grid, way)}\n{' '.join(way.line)}")


def _standing(grid: Grid, way: ways.Way) -> str:
    moves = counted(len(way.line), "move")
    if way.exact:
        return f"The shortest way takes {moves}."
    advice = f" {jit.INSTALL}" if ways.lacks_numba(grid) else ""
    return f"There is a way in {moves}, not proved shortest.{advice}"
