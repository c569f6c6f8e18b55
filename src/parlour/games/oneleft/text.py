"""One Left in words, and as the terminal draws it."""

from collections.abc import Mapping, Sequence

from parlour.core.rules import Event, Options, View
from parlour.core.text import MISTAKES, Drawing, Kind, Measure, Paint
from parlour.games.oneleft.board import hole_name
from parlour.games.oneleft.rules import Scene
from parlour.games.oneleft.rules import entries as jumps_and_words

CLASS_REASON = (
    "One peg is impossible from this start: its position class, a colouring that no jump changes, "
    "is not that of any single peg."
)
DRAWINGS: Mapping[str, Drawing] = {}
MEASURES = (
    Measure("pegs", "Pegs left", "pegs on the board, in games won or finished", lambda r: r.score),
    MISTAKES,
    Measure(
        "lost_at",
        "Win lost at jump",
        "the jump after which one peg was impossible, in games that had one; later is better",
        lambda r: r.lost_at,
        more_is_better=True,
    ),
)


def rules(view: View[Scene]) -> tuple[str, ...]:
    return (
        "Remove all the pegs but one.",
        "A peg jumps over one neighbour into the empty hole beyond, and removes it.",
        "Jumps go north, south, east or west; on the triangle, along its three lines.",
        "Finish ends the game at any time, and keeps the score in your history.",
    )


def entry_help(view: View[Scene]) -> str:
    example = f", such as {view.moves[0]}" if view.moves else ""
    return f"Type a jump from peg to hole{example}"


def entries(line: str, view: View[Scene]) -> list[str]:
    return ["quit" if entry == "q" else entry for entry in jumps_and_words(line)]


def news(event: Event, names: Sequence[str]) -> str:
    if event.code == "won":
        return f"One peg left{', and in the centre' if event.details[0] else ''}. You win!"
    if event.code == "dead_end":
        pegs, jumped = event.details
        ways = "undo or finish" if jumped else "finish"
        return f"Dead end: no jumps remain, with {pegs} pegs left. You can {ways}."
    return CLASS_REASON


def figures(view: View[Scene]) -> list[tuple[str, int]]:
    return [("Pegs", view.score), ("Jumps open", len(view.moves))]


def outcome(code: str, score: int, names: Sequence[str]) -> str:
    return f"{score} left"


def headline(view: View[Scene], par: int | None, names: Sequence[str]) -> str:
    return "One peg. You win!" if view.outcome == "won" else f"{view.score} left"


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


def kind(options: Options) -> Kind:
    name = options["board"]
    board = f"{name.capitalize()} board"
    if pegs := options.get("pegs"):
        return Kind(f"{name}/pegs={pegs}", f"{board}, {pegs}-peg endgame")
    if count := options.get("position", "").count("o"):
        return Kind(f"{name}/own={count}", f"{board}, own position of {count} pegs")
    if vacancy := options.get("vacancy"):
        return Kind(f"{name}/{vacancy}", f"{board}, {vacancy} empty")
    return Kind(name, board)
