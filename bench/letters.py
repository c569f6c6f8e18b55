"""The Letters coach, beside PyPI's slidingpuzzle (A* with its default linear-conflict estimate).

3x3: both solve the same seeded grids, and must agree on the length. 4x4: the file named by KORF (a
grid and its shortest length on each line), or else 100 seeded random grids, through `coach.solve`
under the default budget. That runs in a new process with an empty cache, for the first-use time and
the peak memory. Nodes are the children made by a second, direct search. Without KORF, the two grids
with the fewest nodes stand in for Korf's 55 and 79. 5x5: seeded random grids, cold tables included.
"""

import json
import logging
import math
import os
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from statistics import mean, median

from bench.measure import Row, given_file, ms, run_with_peak, seconds
from parlour.core import jit
from parlour.core.coach import Budget
from parlour.core.dice import Dice
from parlour.games.letters import coach, race, rules
from parlour.games.letters.grid import GAP, Grid, goal
from parlour.games.letters.notation import read_grid
from parlour.games.letters.solvers import python_search, ways

HARDEST = "*LIMOKJNCGEFDHBA"
"""No 4x4 grid needs more than its 80 moves."""


def run() -> Iterator[Row]:
    yield _small()
    yield from _large()
    if jit.available():
        yield from _four_by_four()
    else:
        yield Row("Letters 4x4", "Numba is missing", "the search extra", False)


def _small() -> Row:
    pairs = [(seconds(partial(_solve, grid)), _theirs(grid)) for grid in _random(3, 21)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    measured = f"{ms(ours)} against {ms(theirs)}: {theirs / ours:,.0f} times faster"
    return Row("Shortest 3x3 solution, median", measured, "500 times", theirs >= 500 * ours)


def _large() -> Iterator[Row]:
    grids = _random(5, 10)
    views = [
        rules.view(rules.State(rules.Scene((g, g), (True, False), 0, "perfect"), (None, None)))
        for g in grids
    ]
    slowest = max(seconds(partial(race.computer_move, view, Dice("bench", 1))) for view in views)
    yield Row("Rival's move on 5x5, slowest", ms(slowest), "50 ms", slowest <= 0.05)
    for work, find in (("hint", ways.repeatable_way), ("solution", ways.best_way)):
        lengths: list[int] = []
        slowest = max(
            seconds(lambda: lengths.append(len(find(grid, Budget()).line)))  # noqa: B023
            for grid in grids
        )
        measured = f"{ms(slowest)}; {mean(lengths):.0f} moves on average"
        yield Row(f"5x5 {work}, slowest", measured, "1 s", slowest <= 1)


def _four_by_four() -> Iterator[Row]:
    from parlour.games.letters.solvers import patterns

    file = given_file("KORF")
    known = dict(line.split() for line in file.read_text().splitlines()) if file else {}
    grids = [read_grid(text) for text in known] or _random(4, 100)
    name = f"Korf's {len(grids)}" if known else "100 random 4x4 grids"
    output, peak = run_with_peak([sys.executable, "-m", __name__], "\n".join(map(str, grids)))
    first, total, answers, hardest = json.loads(output)
    right = sum(
        facts["exact"] and facts["best"] == int(known.get(str(grid), facts["best"]))
        for grid, facts in zip(grids, answers, strict=True)
    )
    yield Row(f"{name}, proved shortest", str(right), "all", right == len(grids))
    yield Row(f"{name}, time", f"{total:.2f} s", "3 s", total <= 3)
    searches = [
        partial(patterns.search, grid, python_search.lengths(grid), math.inf, Budget(math.inf))
        for grid in grids
    ]
    nodes = [search()[1] for search in searches]
    yield Row(f"{name}, nodes", f"{sum(nodes) / 1e6:.1f} million", "60 million", sum(nodes) <= 6e7)
    yield Row("4x4 first use: compiling and tables", f"{first:.1f} s", "10 s", first <= 10)
    yield Row(
        "4x4 peak memory, with the build and the beam", f"{peak:.0f} MB", "400 MB", peak < 400
    )
    yield Row("The 80-move 4x4 grid, default budget", f"{hardest} moves", "82 moves", hardest <= 82)
    for at in (54, 78) if known else sorted(range(len(grids)), key=nodes.__getitem__)[:2]:
        ours, theirs = median(seconds(searches[at]) for _ in range(5)), _theirs(grids[at])
        measured = f"{ms(ours)} against {theirs:.1f} s: {theirs / ours:,.0f} times faster"
        yield Row(f"{name}, number {at + 1}", measured, "1,000 times", theirs >= 1000 * ours)


def _random(side: int, count: int) -> list[Grid]:
    dice, cells = Dice("bench", side), goal(side, side).cells
    grids = (Grid("".join(dice.sample(cells, len(cells))), side) for _ in range(4 * count))
    return [grid for grid in grids if grid.solvable][:count]


def _solve(grid: Grid) -> int:
    return int(coach.solve(str(grid), {}, Budget()).facts["best"])


def _theirs(grid: Grid) -> float:
    import slidingpuzzle

    logging.getLogger().setLevel(logging.WARNING)  # Its import turns on everyone's chatter.
    numbers = [0 if tile == GAP else ord(tile) - ord("A") + 1 for tile in grid.cells]
    board = slidingpuzzle.board_from_iter(grid.height, grid.width, numbers)
    found = []
    time = seconds(lambda: found.append(slidingpuzzle.search(board, "a*").solution))
    if len(found[0]) != _solve(grid):
        raise RuntimeError(f"The two solvers disagree on {grid}.")
    return time


def _first_use() -> None:
    def prepare() -> None:
        from parlour.games.letters.solvers import patterns

        patterns.prepare(Budget())

    texts = sys.stdin.read().split()
    answers: list[object] = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        first = seconds(prepare)
        total = seconds(lambda: answers.extend(coach.solve(t, {}, Budget()).facts for t in texts))
        hardest = coach.solve(HARDEST, {}, Budget()).facts["best"]
    print(json.dumps([first, total, answers, hardest]))


if __name__ == "__main__":
    _first_use()
