"""Turns a drawn position into rows of `o`, `.` and `-`, whichever marks it was written in."""

import re

from parlour.core import pasted
from parlour.core.errors import BadInput
from parlour.core.words import quoted
from parlour.games.oneleft.board import BOARDS, Board

_PEG_MARKS = "ox1*\u25cf\u2022"
_HOLE_MARKS = ".0\u25cb\u00b7"
_COLUMN_LETTERS = re.compile(r"\s*a b( [c-i])*( +\(.*\))?\s*")


def is_position(text: str) -> bool:
    """Whether text is meant as a position and not as jumps, even if it has a slip in it."""
    text = _bare(text)
    if re.match(r"[\s/]*[o.]|[^0-9]*[o.]{2}", text):
        return True
    marks = sum(map(text.count, _PEG_MARKS + _HOLE_MARKS))
    holes = re.findall("[a-i][0-9]|[2-9]", text)
    # Matrices often have a 2 where there is no hole. No line of jumps gets by with one such digit.
    return marks > 6 and (len(holes) < 2 or (len(text) > 48 and {*holes} in ({"2"}, {"9"})))


def read_rows(text: str, own: bool) -> list[str]:
    rows = _split(_bare(text, own))
    if {*"".join(rows)} >= {"0"} and "".join(rows).count(".") == 1:
        rows[-1] = rows[-1].removesuffix(".")  # It only ends the sentence.
    rows = _with_corners(rows)
    marks = list(dict.fromkeys("".join(rows).replace("-", "")))
    if len(marks) == 2 and "o" in marks and set(marks) <= set(_PEG_MARKS):
        other = next(mark for mark in marks if mark != "o")
        raise BadInput(
            f"In that position either {other} is a peg and o an empty hole, or o is a peg and "
            f"{other} is not. Write o for a peg, . for an empty hole and - for no hole."
        )
    peg = next((mark for mark in _PEG_MARKS if mark in marks), "o")
    # A 0 among o's is as likely a slip of the finger as a hole.
    holes = _HOLE_MARKS.replace("0", "") if peg == "o" in marks else _HOLE_MARKS
    hole = next((mark for mark in holes if mark in marks), ".")
    if stray := next((mark for mark in marks if mark not in (peg, hole)), None):
        raise BadInput(
            f"A position holds o for a peg and . for a hole, not {quoted(stray)}; "
            "or else X and 0, or 1 and 0, throughout."
        )
    return [row.replace(peg, "o").replace(hole, ".") for row in rows]


def is_staggered(text: str) -> bool:
    """Whether rows are set in from one another by spaces, which `read_rows` takes no notice of."""
    lines = [line for line in _bare(text).splitlines() if line.strip() and "[" not in line]
    return len({len(line) - len(line.lstrip()) for line in lines}) > 1


def draws(rows: list[str], board: Board) -> bool:
    """Whether the holes lie as the board's do, apart from any border of `-`."""
    if len(rows) == 1:
        rows = re.findall(f".{{1,{board.columns}}}", rows[0])
    if board.slant:  # Its rows may be padded to the left, the right or between the holes.
        return same_row_lengths(rows, board)
    points = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "-"]
    left, top = (min((point[axis] for point in points), default=0) for axis in (0, 1))
    return [(x - left, y - top) for x, y in points] == list(board.points.values())


def same_row_lengths(rows: list[str], board: Board) -> bool:
    lengths = [len(row.replace("-", "")) for row in rows]
    return [n for n in lengths if n] == [row.count("o") for row in board.shape.split()]


def _bare(text: str, own: bool = False) -> str:
    """The marks and what parts them, with `-` for whatever else stands for no hole."""
    text = pasted.with_empty_strings_as("-", pasted.unwrapped(text).lower())
    lines = text.splitlines()
    if any(map(_COLUMN_LETTERS.fullmatch, lines)):  # As the terminal draws it.
        rows = (line for line in lines if not _COLUMN_LETTERS.fullmatch(line))
        text = "\n".join(re.sub(r"^\s*[1-9] ", "", row) for row in rows)
    if set(re.findall(r"[^\s,;/|\[\]()]+", text)) <= {"-1", "0", "1"}:
        text = text.replace("-1", "-")
    table = pasted.table(text)
    if table and (own or len(table) > 1) and all(len(cell) < 2 for row in table for cell in row):
        # An empty column is only spacing, except inside an own board, where it is a gap.
        used = [at for at, column in enumerate(zip(*table, strict=True)) if any(column)]
        columns = range(used[0], used[-1] + 1) if own and used else used
        text = "\n".join("".join(row[at] or "-" for at in columns) for row in table)
    return text


def _split(text: str) -> list[str]:
    rows = re.split(r"[/\])\n]", text.strip())
    # On one line, rows may be parted by what otherwise parts single marks.
    if len([row for row in rows if row.strip()]) == 1:
        for parting in (r"[;|]", r"[\s,]+"):
            parts = re.split(parting, re.sub(r"""[\[\]()'"]""", "", text).strip(" \n/;|"))
            if len(parts) > 1 and all(len(part.strip()) > 1 for part in parts):
                rows = parts
                break
    return [row for row in (re.sub(r"""[\s,;|\[('"]""", "", row) for row in rows) if row]


def _with_corners(rows: list[str]) -> list[str]:
    """Any mark stands for no hole if it fills just the corners of a named board."""
    strays = set("".join(rows)).difference(_PEG_MARKS, _HOLE_MARKS, "-")
    if len(strays) == 1:
        stray = strays.pop()
        cornered = [row.replace(stray, "-") for row in rows]
        boards = (board for board in BOARDS.values() if len(board.points) < len("".join(rows)))
        if "-" not in "".join(rows) and any(draws(cornered, board) for board in boards):
            return cornered
    return rows
