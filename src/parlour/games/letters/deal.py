"""Dealing a grid. What a seed deals must never change."""

from parlour.core.dice import Dice
from parlour.core.errors import BadInput
from parlour.core.rules import Deal, Options
from parlour.games.letters.grid import Grid, goal, read_grid, read_size
from parlour.games.letters.solvers.distances import distance

PARS = {"easy": range(8, 15), "normal": range(15, 25), "hard": range(25, 32)}


def deal(options: Options, dice: Dice) -> Deal:
    if "rival" in options and options.get("players") == "1":
        raise BadInput("A rival is player 2, so a race with one needs 2 players, not 1.")
    size = read_size(options["size"]) if "size" in options else None
    full = {"players": "2" if "rival" in options else "1", **options}
    if "grid" in options:
        grid = read_grid(options["grid"], size)
        if grid.solved:
            raise BadInput(f"{grid} is solved already; give a scrambled grid.")
        full["grid"] = str(grid)
        # A typed grid has a par of its own, and must not be pooled with a level's.
        full.pop("level", None)
    else:
        level = full.setdefault("level", "normal")
        grid = _scrambled(size, level, dice) if size and size != (3, 3) else _at_par(level, dice)
    return Deal(str(grid), {**full, "size": f"{grid.width}x{grid.height}"})


def _at_par(level: str, dice: Dice) -> Grid:
    """Any 3x3 grid of the level, each as likely as another."""
    while True:
        grid = Grid("".join(dice.sample(goal(3, 3).cells, 9)), 3)
        if grid.solvable and distance(grid) in PARS[level]:
            return grid


def _scrambled(size: tuple[int, int], level: str, dice: Dice) -> Grid:
    """A walk from the goal that never steps straight back: solvable, and needs no search."""
    grid, last = goal(*size), ""
    cells = len(grid.cells)
    steps = {"easy": cells + 6, "normal": 4 * cells, "hard": 20 * cells + 10}[level]
    while steps > 0 or grid.solved:
        last = dice.pick([tile for tile in grid.moves if tile != last])
        grid, steps = grid.slide(last), steps - 1
    return grid
