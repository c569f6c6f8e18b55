"""Dealing a grid. What a seed deals must never change."""

from parlour.core.dice import Dice
from parlour.core.errors import BadInput
from parlour.core.rules import Deal, Options
from parlour.games.letters.grid import Grid, goal
from parlour.games.letters.notation import read_grid, read_line, read_size
from parlour.games.letters.solvers.distances import distance

PARS = {
    9: {"easy": range(8, 15), "normal": range(15, 25), "hard": range(25, 32)},
    8: {"easy": range(8, 15), "normal": range(15, 27), "hard": range(27, 37)},
    6: {"easy": range(6, 11), "normal": range(11, 17), "hard": range(17, 22)},
    4: {"easy": range(1, 3), "normal": range(3, 5), "hard": range(5, 7)},
}
"""The pars of each level, by the number of cells."""
LONGEST_GHOST = 5_000
"""A race has two entries a round, and a game at most 10,000."""


def deal(options: Options, dice: Dice) -> Deal:
    full = _with_players(options)
    size = read_size(options["size"]) if "size" in options else None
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
    if "ghost" in options:
        full["ghost"] = _ghost(options["ghost"], grid)
    if full.get("tiles") == "letters":
        del full["tiles"]
    full["size"] = f"{grid.width}x{grid.height}"
    return Deal(str(grid), full, typical="level" not in full or _fits(grid, full["level"]))


def _with_players(options: Options) -> dict[str, str]:
    opponents = [name for name in ("rival", "ghost") if name in options]
    if len(opponents) > 1:
        raise BadInput("Player 2 can be a rival or a ghost; give one of them, not both.")
    if opponents and options.get("players") == "1":
        raise BadInput(f"A {opponents[0]} is player 2, so a race with one needs 2 players, not 1.")
    if "ghost" in options:
        # Playing again drops the ghost, and must not leave a second seat that nobody takes.
        return {name: value for name, value in options.items() if name != "players"}
    return {"players": "2" if opponents else "1", **options}


def _ghost(text: str, start: Grid) -> str:
    """The moves of a recorded solution, once they prove to be one."""
    line, grid = read_line(text), start
    if len(line) > LONGEST_GHOST:
        raise BadInput(f"A ghost has at most {LONGEST_GHOST:,} moves, not {len(line):,}.")
    advice = "Give the grid or seed that it was played on, and all of its moves."
    for number, tile in enumerate(line, 1):
        if grid.solved:
            raise BadInput(f"The ghost solves {start} at move {number - 1}, but does not stop.")
        if tile not in grid.moves:
            fault = f"its move {number}, {tile}, is not next to the asterisk"
            raise BadInput(f"The ghost does not solve {start}: {fault}. {advice}")
        grid = grid.slide(tile)
    if not grid.solved:
        raise BadInput(f"The ghost does not solve {start}: it stops at {grid}. {advice}")
    return line


def _fits(grid: Grid, level: str) -> bool:
    """A scramble can wander back towards the goal, and on a small grid it often does."""
    cells = len(grid.cells)
    if cells in PARS:
        return distance(grid) in PARS[cells][level]
    from parlour.games.letters.solvers.python_search import estimate

    # Here par would take a search, so a lower bound on it has to serve.
    return estimate(grid) >= {"easy": 8, "normal": cells + 6, "hard": 2 * cells + 4}[level]


def _at_par(level: str, dice: Dice) -> Grid:
    """Any 3x3 grid of the level, each as likely as another."""
    while True:
        grid = Grid("".join(dice.sample(goal(3, 3).cells, 9)), 3)
        if grid.solvable and distance(grid) in PARS[9][level]:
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
