"""The rules of One Left, written once for every board."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypedDict

from parlour.core.dice import Dice
from parlour.core.errors import IllegalMove, MalformedMove
from parlour.core.rules import Deal, Event, View
from parlour.core.words import quoted
from parlour.games.oneleft.board import ENGLISH, Board, Point, hole_name, read_position

FINISH = "finish"
HOLE = "[a-z][0-9]"


class PegSquare(TypedDict):
    """A place on the board. `x` and `y` count holes from the top left of its box."""

    name: str
    x: float
    y: float


class PegHole(PegSquare):
    peg: bool


class OneLeftSketch(TypedDict):
    board: str
    columns: int
    rows: int
    triangular: bool
    holes: list[PegHole]
    forbidden: list[PegSquare]
    target: str | None


@dataclass(frozen=True)
class Scene:
    board: Board
    pegs: int
    reachable: bool
    """Known to come from the standard start, so that the shipped table may be asked."""
    jumps: tuple[str, ...] = ()
    """The jumps played so far."""
    target: str | None = None
    """The hole in which the last peg must end, if there is one."""

    def after(self, move: str) -> "Scene":
        """The scene after a jump as `read` spells it, or IllegalMove."""
        pegs = jump(self.board, self.pegs, move)
        return Scene(self.board, pegs, self.reachable, (*self.jumps, move), self.target)

    def sketch(self) -> OneLeftSketch:
        board = self.board

        def square(point: Point) -> PegSquare:
            x, y = board.drawn_at(point)
            return {"name": hole_name(point), "x": x, "y": y}

        return {
            "board": board.name,
            "columns": board.columns,
            "rows": board.rows,
            "triangular": bool(board.slant),
            "holes": [
                {**square(point), "peg": bool(self.pegs & board.bits[hole])}
                for hole, point in board.points.items()
            ],
            "forbidden": [square(point) for point in board.forbidden],
            "target": self.target,
        }


@dataclass(frozen=True)
class State:
    scene: Scene
    standard: bool
    finished: bool = False


def start(deal: Deal) -> State:
    board, pegs = read_position(deal.puzzle, deal.options["board"])
    standard = board is ENGLISH and pegs == ENGLISH.start()
    return State(Scene(board, pegs, standard or "pegs" in deal.options), standard)


def read(entry: str, scene: Scene) -> str:
    entry = entry.strip().lower()
    if entry == FINISH:
        return FINISH
    if found := re.fullmatch(rf"({HOLE})\s*(?:-\s*)?({HOLE})", entry):
        return f"{found[1]}-{found[2]}"
    raise MalformedMove(f"{quoted(entry)} is not a jump; give the peg and the hole, as in d2-d4.")


def entries(line: str) -> list[str]:
    """Single jumps and words from a line that may hold `d2 d4`, `d2d4` and chains."""
    found: list[str] = []
    lone = False
    for word in re.findall(r"[^\s,]+", re.sub(r" ?- ?", "-", " ".join(line.lower().split()))):
        holes = re.findall(HOLE, word) if re.fullmatch(f"{HOLE}(?:-?{HOLE})*", word) else []
        if lone and len(holes) == 1:
            holes.insert(0, found.pop())
        lone = len(holes) == 1
        found += map("-".join, pairwise(holes)) if len(holes) > 1 else [word]
    return found


def play(state: State, move: str, dice: Dice) -> State:
    if move == FINISH:
        return replace(state, finished=True)
    return State(state.scene.after(move), state.standard)


def jump(board: Board, pegs: int, move: str) -> int:
    """The pegs after a jump as `read` spells it, or IllegalMove."""
    if move not in board.jumps or not board.jumps[move].fits(pegs):
        raise IllegalMove(_refusal(board, pegs, *move.split("-")))
    return board.jumps[move].after(pegs)


def view(state: State) -> View[Scene]:
    scene, left = state.scene, state.scene.pegs.bit_count()
    moves = () if state.finished else tuple(j.name for j in scene.board.legal(scene.pegs))
    return View(
        scene,
        moves,
        stop=None if state.finished else FINISH,
        news=() if state.finished else _news(state, bool(moves)),
        outcome="won" if left == 1 else "finished" if state.finished else None,
        score=left,
        tallied=state.standard,
    )


def _news(state: State, can_jump: bool) -> tuple[Event, ...]:
    board, pegs = state.scene.board, state.scene.pegs
    if pegs.bit_count() == 1:
        return (Event("won", (pegs == board.bits.get(board.centre or ""),)),)
    if not can_jump:
        return (Event("dead_end", (pegs.bit_count(), bool(state.scene.jumps))),)
    if not state.scene.jumps and not state.scene.reachable and not board.last_holes(pegs):
        return (Event("wrong_class"),)
    return ()


def _refusal(board: Board, pegs: int, origin: str, target: str) -> str:
    for hole in (origin, target):
        if hole in map(hole_name, board.forbidden):
            return f"{hole} is in a forbidden corner, off the board."
        if hole not in board.points:
            return f"There is no hole {hole} on this board."
    if not pegs & board.bits[origin]:
        return f"There is no peg in {origin} to jump with."
    if origin == target:
        return "A peg must jump to another hole."
    (x, y), (to_x, to_y) = board.points[origin], board.points[target]
    right, down = to_x - x, to_y - y
    if not any(right * line_y == down * line_x for line_x, line_y in board.lines):
        if board.slant:
            return "Pegs jump only along the board's three line directions."
        return "Pegs do not jump diagonally, only north, south, east or west."
    if (reach := max(abs(right), abs(down))) != 2:
        return (
            f"{target} is too {'near' if reach < 2 else 'far'}: a peg jumps over exactly one peg."
        )
    if pegs & board.bits[target]:
        return f"{target} is not empty; a peg lands in an empty hole."
    return f"There is no peg in {hole_name((x + right // 2, y + down // 2))} to jump over."
