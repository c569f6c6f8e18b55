"""Reads holes, jumps and positions as people write them, for the terminal, the page and the API."""

import re
from itertools import pairwise

from parlour.core.errors import BadInput, MalformedMove
from parlour.core.words import counted, listed, quoted
from parlour.games.oneleft.board import (
    BOARDS,
    ENGLISH,
    FRENCH,
    MOST_HOLES,
    MOST_SIDE,
    OWN,
    TRIANGLE,
    Board,
    hole_name,
    own_board,
)
from parlour.games.oneleft.drawing import draws, is_staggered, read_rows, same_row_lengths

_DASH = "[-\u2010-\u2015\u2212]"
_NAMED_HOLE = "[a-z][0-9]"
_JOINT = rf" ?(?:{_DASH}+>?|>|\u2192) ?| to |(?<=[0-9])x(?=[a-i]?[0-9])|(?<=[a-i][0-9]):(?=[a-i])"
_MOVE_NUMBER = r"\(?[0-9]{1,3}[.):]+"
_WRAPPING = "()[]{}'\"`\u2018\u2019\u201c\u201d"
_OWN_EXAMPLE = "oo./--o/--."
_HOW_TO_OWN = f"to play it as drawn, choose the board {OWN}, or use the page's editor"


def read_board(name: str | None) -> Board:
    """A named board; the English one if there is no name."""
    if name == OWN:
        raise BadInput(
            f"An own board needs a position that draws it, such as {_OWN_EXAMPLE}: "
            "o is a peg, . an empty hole, - no hole, and / starts a row."
        )
    if name is not None and name not in BOARDS:
        raise BadInput(f"There is no board {quoted(name)}; choose {listed([*BOARDS, OWN])}.")
    return BOARDS[name or ENGLISH.name]


def read_hole(text: str, board: Board) -> str:
    word = text.strip().lower()
    hole = board.centre if word in ("centre", "center") else _hole(word, board)
    if hole not in board.points:
        raise BadInput(
            f"{quoted(text)} is not a hole on {_called(board)}; "
            f"give a column letter and a row number, such as {board.vacancy}."
        )
    return hole


def entries(line: str, board: Board) -> list[str]:
    """The single jumps and the other words of a line. Move numbers and full stops are dropped.

    >>> entries("1. d2 d4, 2. 63-43-45 undo", ENGLISH)
    ['d2-d4', 'f3-d3', 'd3-d5', 'undo']
    """
    line = re.sub(r"(?<=[0-9]) ?/ ?(?=[a-z0-9])", " ", " ".join(line.lower().split()))
    words = re.findall(r"[^\s,;]+", re.sub(_JOINT, "-", line))
    found: list[str] = []
    lone: str | None = None
    for place, word in enumerate(words, 1):
        if not lone and (number := re.match(_MOVE_NUMBER, word)):
            rest, following = word[number.end() :], "".join(words[place : place + 1])
            if not rest and following:
                continue
            # In `46:44` the first number is a hole, unless the second has a partner still to come.
            joined = (
                rest.isdecimal() and _hole(rest, board) and _hole(word[: number.end() - 1], board)
            )
            joined = joined and not _hole(following.rstrip("."), board)
            word = f"{word[: number.end() - 1]}-{rest}" if joined else rest or word
        if not word.strip(_WRAPPING) and len(words) > 1:
            continue
        holes = _holes(word.rstrip(".").strip(_WRAPPING), board)
        if lone and len(holes) == 1:
            found.pop()
            holes.insert(0, lone)
        lone = holes[0] if len(holes) == 1 else None
        if len(holes) > 1:
            found += map("-".join, pairwise(_landings(holes)))
        elif word != "." or not found:
            found.append(word)
    return found


def read_jump(entry: str, board: Board, pegs: int) -> str:
    """One jump, spelled as `d2-d4`. It need not be legal; the pegs only supply an example."""
    found = entries(entry, board)
    jumps = [word for word in found if re.fullmatch(f"{_NAMED_HOLE}-{_NAMED_HOLE}", word)]
    if len(jumps) == len(found) == 1:
        return jumps[0]
    shown = quoted(entry.strip().lower())
    if jumps and jumps == found:
        raise MalformedMove(f"{shown} is {len(jumps)} jumps; give one at a time.")
    example = next((f", as in {jump.name}" for jump in board.legal(pegs)), "")
    numbers = ""
    if re.fullmatch(r"[0-9]+(?:-[0-9]+)+\.?", "".join(found)):
        numbers = (
            " In numbers, the triangle's holes are 1 to 15."
            if board is TRIANGLE
            else " In numbers, a hole is its column and then its row; 1 to 15 is for the triangle."
        )
    raise MalformedMove(f"{shown} is not a jump; give the peg and the hole{example}.{numbers}")


def read_position(text: str, name: str | None = None) -> tuple[Board, int]:
    """A board and its pegs. With no board named, the drawing or its number of holes tells which."""
    board, pegs = read_drawing(text, name)
    if not pegs:
        raise BadInput("That position has no pegs; write o for each peg.")
    return board, pegs


def read_drawing(text: str, name: str | None) -> tuple[Board, int]:
    """The same as `read_position`, but it may have no pegs."""
    rows = read_rows(text, name == OWN)
    holes = "".join(rows).replace("-", "")
    if name == OWN and len(holes) == len("".join(rows)) and is_staggered(text):
        raise BadInput(
            "The spaces before those rows could be squares without a hole, or mean nothing; "
            "write - where there is no hole, and start every row in the same column."
        )
    board = _own(rows, len(holes)) if name == OWN else _fitting(rows, len(holes), name)
    return board, sum(1 << index for index, hole in enumerate(holes) if hole == "o")


def _called(board: Board) -> str:
    return "this board" if board.name == OWN else f"the {board.name} board"


def _hole(word: str, board: Board) -> str | None:
    """The name of a hole that may be written in numbers. It need not be on the board."""
    if re.fullmatch(_NAMED_HOLE, word):
        return word
    if board is TRIANGLE:
        return {str(number): hole for number, hole in enumerate(board.points, 1)}.get(word)
    if re.fullmatch("[1-9][1-9]", word):
        return hole_name((int(word[0]) - 1, int(word[1]) - 1))
    return None


def _holes(word: str, board: Board) -> list[str]:
    """The holes of a word such as `d2`, `d2d4` or `42-44-64`; none if it is anything else."""
    one = f"{_NAMED_HOLE}|[0-9]+" if board is TRIANGLE else "[a-z0-9][0-9]"
    parts = re.findall(one, word)
    holes = [hole for part in parts if (hole := _hole(part, board))]
    whole = "".join(parts) == word.replace("-", "") and word == word.strip("-")
    return holes if whole and len(holes) == len(parts) else []


def _landings(holes: list[str]) -> list[str]:
    """The holes without any that is only jumped over, as d3 is in `d2-d3-d4`."""

    def is_jumped(at: int) -> bool:
        three = holes[at - 1 : at + 2] if at else []
        steps = {(ord(b[0]) - ord(a[0]), ord(b[1]) - ord(a[1])) for a, b in pairwise(three)}
        return len(three) == 3 and len(steps) == 1 and max(map(abs, steps.pop())) == 1

    kept: list[str] = []
    for at, hole in enumerate(holes):
        if not (is_jumped(at) and kept[-1] == holes[at - 1]):
            kept.append(hole)
    return kept


def _own(rows: list[str], holes: int) -> Board:
    if not holes:
        raise BadInput(f"That board has no holes; draw it with o and ., as in {_OWN_EXAMPLE}.")
    columns = max(map(len, rows))
    for count, most, noun in (
        (len(rows), MOST_SIDE, "row"),
        (columns, MOST_SIDE, "column"),
        (holes, MOST_HOLES, "hole"),
    ):
        if count > most:
            raise BadInput(f"That board has {counted(count, noun)}; the limit is {most}.")
    for number, row in enumerate(rows, 1):
        if len(row) < columns:
            raise BadInput(
                f"Row {number} has {counted(len(row), 'square')} and the longest has {columns}, so "
                "it could lie to the left or further right; write - where there is no hole."
            )
    return own_board(" ".join(rows).replace(".", "o"))


def _fitting(rows: list[str], holes: int, name: str | None) -> Board:
    by_count = (board for board in BOARDS.values() if len(board.points) == holes)
    board = read_board(name) if name else next(by_count, ENGLISH)
    drawn = any("-" in row for row in rows)
    if holes != len(board.points):
        rectangle = len(rows) > 1 and len(set(map(len, rows))) == 1
        raise BadInput(
            f"That position has {counted(holes, 'hole')}, but {_called(board)} has "
            f"{len(board.points)}{f'; {_HOW_TO_OWN}' if drawn or rectangle else ''}."
        )
    # On the three classic boards only the order of the holes counts, however the rows are parted.
    by_order = bool(name) or board in (ENGLISH, FRENCH, TRIANGLE) or len(rows) == 1
    if (drawn and not draws(rows, board)) or not (by_order or same_row_lengths(rows, board)):
        raise BadInput(
            f"That position has the {holes} holes of {_called(board)}, but another shape. "
            f"For that board, write its rows as they are; or, {_HOW_TO_OWN}."
        )
    return board
