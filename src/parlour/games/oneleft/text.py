"""One Left in words, and as the terminal draws it."""

from collections.abc import Callable, Mapping, Sequence

from parlour.core.game import Measure, Options, Paint, View
from parlour.games.oneleft import rules
from parlour.games.oneleft.board import hole_name
from parlour.games.oneleft.rules import Scene

RULES: tuple[str, ...] = (
    "Remove all the pegs but one.",
    "A peg jumps over one neighbour into the empty hole beyond, and removes it.",
    "Jumps go north, south, east or west; on the triangle, along its three lines.",
    "Finish ends the game at any time, and keeps the score in your history.",
)
ENTRY_HELP = "Type a jump from peg to hole, such as d2-d4"
PICTURES: Mapping[str, Callable[[View[Scene]], str]] = {}


def entries(line: str) -> list[str]:
    return rules.entries(line)


def is_piece(view: View[Scene], name: str) -> bool:
    return name in view.scene.board.points


def draw(view: View[Scene], names: Sequence[str], paint: Paint) -> str:
    board, pegs = view.scene.board, view.scene.pegs
    side = len(board.shape.split())
    columns = [hole_name((x, 0))[0] for x in range(side)]

    def square(x: int, y: int) -> str:
        bit = board.bits.get(hole_name((x, y)))
        return " " if bit is None else paint("o", "yellow") if pegs & bit else "."

    def indent(y: int) -> str:
        return " " * round(2 * board.slant * (side - 1 - y))

    rows = [
        f"{y + 1}  {indent(y)}{' '.join(square(x, y) for x in range(side))}".rstrip()
        for y in range(side)
    ]
    if board.slant:
        return "\n".join([*rows, f"  {' '.join(columns)}   (each row starts at a)"])
    return "\n".join([f"   {' '.join(columns)}", *rows])


def prompt(view: View[Scene], names: Sequence[str]) -> str:
    if view.moves:
        return f"{view.score} pegs, jump"
    return "Type finish" if view.outcome else "Undo or finish"


def summary(view: View[Scene], par: int | None) -> str:
    board = view.scene.board
    return "in the centre" if view.scene.pegs == board.bits.get(board.centre or "") else ""


def kind(options: Options) -> str:
    board = f"{options['board'].capitalize()} board"
    if "pegs" in options:
        return f"{board}, {options['pegs']}-peg endgame"
    if "position" in options:
        return f"{board}, own position of {options['position'].count('o')} pegs"
    return f"{board}, {options['vacancy']} empty" if "vacancy" in options else board


def measures(outcome: str, score: int, par: int | None) -> list[Measure]:
    return [Measure("Pegs left", "pegs on the board, in games won or finished", score)]
