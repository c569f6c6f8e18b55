"""The board in the terminal, with what a lesson points at, so that a shape is seen as a shape."""

from parlour.core.marks import Marks
from parlour.core.rules import View
from parlour.core.text import Paint
from parlour.games.oneleft.board import hole_name
from parlour.games.oneleft.rules import Scene


def draw_marked(view: View[Scene], marks: Marks, paint: Paint) -> str | None:
    """None if there is nothing to add to the usual drawing. Lessons never use a slanted board."""
    scene = view.scene
    pegs = {hole for hole, bit in scene.board.bits.items() if scene.pegs & bit}
    plain = {hole: paint("o", "yellow") if hole in pegs else "." for hole in scene.board.bits}
    colours = {hole: str(colour + 1) for hole, colour in marks.get("colours", {}).items()}
    values = {hole: value["text"] for hole, value in marks.get("values", {}).items()}
    if figures := colours or values:
        beside = _rows(view, dict.fromkeys(plain, ".") | figures)
        return "\n".join(map("   ".join, zip(_rows(view, plain), beside, strict=True)))
    group = pegs.intersection(marks.get("group", ()))
    if not group or group == pegs:
        return None
    signs, key = dict.fromkeys(group, paint("X", "green")), "X: to clear."
    if helpers := marks.get("helpers"):
        signs |= {hole: paint("H" if hole in pegs else "_", "cyan") for hole in helpers}
        key += " H: the helper. _: where it jumps."
    return "\n".join([*map(str.rstrip, _rows(view, plain | signs)), key])


def _rows(view: View[Scene], signs: dict[str, str]) -> list[str]:
    """Each is as wide as the board, so that another can stand beside it."""
    board = view.scene.board
    columns = range(board.columns)
    rows = ["   " + " ".join(hole_name((x, 0))[0] for x in columns)]
    for y in range(board.rows):
        rows.append(f"{y + 1}  " + " ".join(signs.get(hole_name((x, y)), " ") for x in columns))
    return rows
