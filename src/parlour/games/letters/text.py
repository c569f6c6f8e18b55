"""Letters in words, and as the terminal draws it."""

from collections.abc import Mapping, Sequence

from parlour.core import words
from parlour.core.rules import Event, Options, View
from parlour.core.text import MISTAKES, Drawing, Kind, Measure, Paint
from parlour.games.letters.grid import GAP, Grid, goal
from parlour.games.letters.rules import Scene

DRAWINGS: Mapping[str, Drawing] = {}
MEASURES = (
    Measure(
        "over_par",
        "Moves over par",
        "moves beyond the shortest way, in solved games",
        lambda r: r.score - r.par if r.outcome == "solved" and r.par is not None else None,
    ),
    Measure(
        "moves",
        "Moves",
        "moves made, in solved games whose par is not proved",
        lambda r: r.score if r.outcome == "solved" and r.par is None else None,
    ),
    Measure(
        "wins",
        "Player 1 wins",
        "share of races that were won or tied in which player 1 won",
        lambda r: None if r.outcome in ("solved", "resigned") else int(r.outcome == "first_wins"),
        more_is_better=True,
        rate=True,
    ),
    MISTAKES,
)


def rules(view: View[Scene]) -> tuple[str, ...]:
    race = ("In a race both grids move together; the first to solve wins, or the round ties.",)
    return (
        "Put the letters in reading order, with the asterisk at the lower right.",
        "A move exchanges the asterisk with a letter directly beside, above or below it.",
        *(race if view.players > 1 else ()),
    )


def entry_help(view: View[Scene]) -> str:
    return "Type a letter next to the asterisk"


def entries(line: str, view: View[Scene]) -> list[str]:
    if "Q" in view.scene.grids[0].cells:
        return line.lower().replace(",", " ").split()
    return words.entries(line)


def news(event: Event, names: Sequence[str]) -> str:
    if event.code == "resigned":
        return f"{names[event.details[0]]} resigns."
    seat, tile, alone = event.details
    return f"{names[seat]}{', playing on alone,' if alone else ''} moved {tile}."


def figures(view: View[Scene]) -> list[tuple[str, int]]:
    return [("Moves" if view.players == 1 else "Rounds", view.score)]


def outcome(code: str, score: int, names: Sequence[str]) -> str:
    winner = {"first_wins": 0, "second_wins": 1}.get(code)
    return code if winner is None else f"{names[winner]} wins"


def headline(view: View[Scene], par: int | None, names: Sequence[str]) -> str:
    if view.outcome == "solved":
        return "Solved at par!" if view.score == par else "Solved!"
    plain = {"tie": "A tie", "resigned": "Resigned"}
    return plain.get(str(view.outcome)) or outcome(str(view.outcome), view.score, names)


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


def kind(options: Options) -> Kind:
    size, level = options["size"], options.get("level")
    grid = f"{size} {level or 'own grid'}"
    code = f"{size}/{level or 'own'}/{options.get('rival', options['players'])}"
    if "rival" in options:
        return Kind(code, f"{grid}, race with the {options['rival']} rival")
    return Kind(code, f"{grid}, race" if options["players"] == "2" else grid)


def _rows(grid: Grid, paint: Paint) -> list[str]:
    home = goal(grid.width, grid.height).cells

    def tile(letter: str) -> str:
        if letter == GAP:
            return paint(letter, "yellow")
        return paint(letter, "green") if home[grid.cells.index(letter)] == letter else letter

    return [" ".join(map(tile, row)) for row in grid.rows]
