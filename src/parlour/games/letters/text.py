"""Letters in words, and as the terminal draws it."""

from collections.abc import Callable, Mapping, Sequence

from parlour.core import words
from parlour.core.game import Measure, Options, Paint, View
from parlour.games.letters.grid import GAP, Grid, goal
from parlour.games.letters.rules import Scene

RULES: tuple[str, ...] = (
    "Put the letters in reading order, with the asterisk at the lower right.",
    "A move exchanges the asterisk with a letter directly beside, above or below it.",
    "In a race both grids move together; the first to solve wins, or the round ties.",
)
ENTRY_HELP = "Type a letter next to the asterisk"
PICTURES: Mapping[str, Callable[[View[Scene]], str]] = {}


def entries(line: str) -> list[str]:
    return words.entries(line)


def is_piece(view: View[Scene], name: str) -> bool:
    return name in view.scene.grids[0].cells


def draw(view: View[Scene], names: Sequence[str], paint: Paint) -> str:
    grids = view.scene.grids
    if len(grids) == 1:
        return "\n".join(_rows(grids[0], paint))
    width = 2 * grids[0].width - 1
    column = max(width, len(names[0])) + 6
    rows = zip(*(_rows(grid, paint) for grid in grids), strict=True)
    heading = names[0].ljust(column) + names[1]
    return "\n".join([heading, *(left + " " * (column - width) + right for left, right in rows)])


def prompt(view: View[Scene], names: Sequence[str]) -> str:
    if view.players == 1:
        return f"Move {view.score + 1}"
    return f"Round {view.score + 1}, {names[view.turn - 1]}"


def summary(view: View[Scene], par: int | None) -> str:
    score = words.counted(view.score, "move" if view.players == 1 else "round")
    return score if par is None else f"{score}; par {par}"


def kind(options: Options) -> str:
    grid = f"{options['size']} {options.get('level', 'own grid')}"
    if "rival" in options:
        return f"{grid}, race with the {options['rival']} rival"
    return f"{grid}, race" if options["players"] == "2" else grid


def measures(outcome: str, score: int, par: int | None) -> list[Measure]:
    if outcome == "resigned":
        return []
    if outcome != "solved":
        won = int(outcome == "player 1 wins")
        counts = "share of races that were won or tied in which player 1 won"
        return [Measure("Player 1 wins", counts, won, more_is_better=True, rate=True)]
    if par is None:
        return [Measure("Moves", "moves made, in solved games whose par is not proved", score)]
    return [
        Measure("Moves over par", "moves beyond the shortest way, in solved games", score - par)
    ]


def _rows(grid: Grid, paint: Paint) -> list[str]:
    home = goal(grid.width, grid.height).cells

    def tile(letter: str) -> str:
        if letter == GAP:
            return paint(letter, "yellow")
        return paint(letter, "green") if home[grid.cells.index(letter)] == letter else letter

    return [" ".join(map(tile, row)) for row in grid.rows]
