"""Reads grids, sizes and lines of moves as people write them, for every front end."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from string import ascii_uppercase
from typing import NamedTuple

from parlour.core import pasted
from parlour.core.errors import BadInput
from parlour.core.words import counted, listed, quoted
from parlour.games.letters.grid import GAP, LETTERS, NUMBERS, SIDES, Faces, Grid, goal
from parlour.games.letters.respelling import respellings

Size = tuple[int, int]
"""Width and height."""

_Rows = list[list[str]]

_BLANKS = {*"*_.-?#0X", "-1", "__", "..", "--", "NONE", "NULL"}
_DIGITS = "0123456789" + ascii_uppercase
_DRAWN_BLANK = re.compile("[\u00b7\u2022\u25a0\u25a1\u2610\u2b1b\u2b1c]\ufe0f?")
_TIMES = "[xX\u00d7]"
_WORD = re.compile(r"[A-Za-z0-9*_.?#-]+")
_STRAY = re.compile(r"""[^A-Za-z0-9*_.?#\s/;,:|()\[\]{}'"\u00d7-]""")
_HEADING = re.compile(
    rf"([0-9])(?:( *{_TIMES} *|[ \t,]+(?=[0-9] *[:\n\r/;]))([0-9]))?( *:|[\s/;,])"
)
"""A size in front of the cells: `3x3:`, `3 3` on a line of its own, or `3`."""


class Written(NamedTuple):
    grid: Grid
    faces: Faces
    """What the writer calls each tile."""


def read_size(text: str) -> Size:
    """The width and height in `4x3`."""
    found = re.fullmatch(rf"\s*([2-5])\s*{_TIMES}\s*([2-5])\s*", text)
    if not found:
        raise BadInput(f"{quoted(text)} is not a size; give WxH, each from 2 to 5, such as 4x4.")
    return int(found[1]), int(found[2])


def read_line(text: str) -> str:
    """Moves as letters in a row, or as numbers with spaces or commas between them."""
    words = re.findall(r"[^\s,]+", text)
    if all(re.fullmatch("[A-Za-z]+", word) for word in words):
        return "".join(words).upper()
    tiles = {face: tile for tile, face in NUMBERS.items() if tile != GAP}
    if all(word in tiles for word in words):
        return "".join(tiles[word] for word in words)
    raise BadInput(f"{quoted(text)} is not a line of moves; give its letters in a row, as in FEG.")


def stored_grid(text: str) -> Grid:
    """A grid from its `str`, solvable or not."""
    return read_written(text).grid


def read_grid(text: str, size: Size | None = None) -> Grid:
    """A solvable grid. With a size, even an oblong one needs no `/`."""
    return read_puzzle(text, size).grid


def read_puzzle(text: str, size: Size | None = None, blank_first: bool = False) -> Written:
    """A solvable grid and the names of its tiles.

    A grid whose goal has the blank first comes back upside down, with its tiles lettered from the
    other end. That is the same puzzle with the blank last.
    """
    written = grid, faces = read_written(text, size)
    if not blank_first and grid.solvable:
        return written
    turned, renamed = grid.upside_down()
    if blank_first and turned.solvable:
        return Written(turned, {renamed[tile]: faces[tile] for tile in renamed})
    advice = f"Swap any two {'letters' if faces['A'] == 'A' else 'tiles'} to get a grid that can."
    if grid.solvable or turned.solvable:
        other = "last" if blank_first else "first"
        advice += f" If its goal has the blank {other}, use parlour solve letters --blank {other}."
    named = grid if faces["A"] == "A" else "That grid"
    raise BadInput(
        f"{named} cannot be solved: it has the wrong parity, which no slide changes. {advice}"
    )


def read_written(text: str, size: Size | None = None) -> Written:
    """Any arrangement of tiles, solvable or not."""
    if grid := _in_own_notation(text, size):
        return Written(grid, LETTERS)
    text = _DRAWN_BLANK.sub(GAP, pasted.unwrapped(text))
    if stray := _STRAY.search(text):
        raise BadInput(f"A grid holds letters or numbers and one blank, not {quoted(stray[0])}.")
    try:
        return _read_with_heading(text.strip(), size)
    except BadInput:
        for other in respellings(text):
            with suppress(BadInput):
                return _read_with_heading(other.strip(), size)
        raise


def _read_with_heading(text: str, size: Size | None) -> Written:
    try:
        return _read_cells(text, size)
    except BadInput:
        # A size in front is tried second: `2x3` can also be a first row, with x for the blank.
        heading = _HEADING.match(text)
        if not heading:
            raise
        rest, sides = text[heading.end() :], (int(heading[1]), int(heading[3] or heading[1]))
        counts = [sum(map(len, rows)) for rows in _splittings(rest)]
        if not heading[0].endswith(":") and sides[0] * sides[1] not in counts:
            raise
    # Rows say which way round the sides are; without rows, only WxH does.
    if size is None and heading[2] and heading[2].strip(" \t,") and len(_row_texts(rest)) == 1:
        size = sides
    found = _read_cells(rest, size)
    width, height = found.grid.width, found.grid.height
    if sorted(sides) != sorted((width, height)):
        raise BadInput(f"That grid is {width}x{height}, not {sides[0]}x{sides[1]}.")
    return found


def _in_own_notation(text: str, size: Size | None) -> Grid | None:
    """A grid of letters with `/` between rows, or none if square. Space means nothing in it."""
    packed = "".join(text.split())
    rows = packed.strip("/").upper().replace("_", GAP).replace(".", GAP).split("/")
    cells = "".join(rows)
    width = len(rows[0]) if len(rows) > 1 else size[0] if size else math.isqrt(len(cells))
    if width not in SIDES or not packed.isascii():
        return None
    height = len(cells) // width
    shaped = size or len(rows) > 1 or width == height
    even = len(rows) == 1 or all(len(row) == width for row in rows)
    if not (shaped and even) or height not in SIDES or size not in (None, (width, height)):
        return None
    return Grid(cells, width) if sorted(cells) == sorted(goal(width, height).cells) else None


def _read_cells(text: str, size: Size | None) -> Written:
    """The first way of splitting the text that gives a grid; else the likeliest one's refusal."""
    refusals = []
    for rows in _splittings(text):
        try:
            return _read_rows(rows, size)
        except BadInput as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _row_texts(text: str) -> list[str]:
    nested = len(re.findall(r"[\])}]", text)) > 1
    rows = re.split(r"[\])}]" if nested else r"[/;\n\r]", text)
    return [row for row in rows if _WORD.search(row)] or [""]


def _splittings(text: str) -> list[_Rows]:
    """The rows with a cell for each word, and with a cell for each character; likelier first."""
    by_word = [_WORD.findall(row) for row in _row_texts(text.upper())]
    words = [word for row in by_word for word in row]
    by_character = [list("".join(row)) for row in by_word]
    cells = sum(map(len, words))
    if len(by_word) == 1 and len(set(map(len, words))) == 1 and math.isqrt(cells) ** 2 != cells:
        by_character = [list(word) for word in words]
    by_word = [[re.sub("^0(?=[0-9]$)", "", word) for word in row] for row in by_word]
    if not all(re.fullmatch(".|[0-9]{2}", word) or word in _BLANKS for word in words):
        return [by_character]
    return [by_word, by_character] if len(words) > 5 else [by_character, by_word]


def _read_rows(rows: _Rows, size: Size | None) -> Written:
    names = [name for row in rows for name in row]
    width = _width(rows, size)
    height = len(names) // width
    if width not in SIDES or height not in SIDES:
        raise BadInput(f"Each side of a grid is from 2 to 5, not {width}x{height}.")
    if size and size != (width, height):
        raise BadInput(f"That grid is {width}x{height}, not {size[0]}x{size[1]}.")
    tiles = dict(zip(_tile_names(names), ascii_uppercase, strict=False))
    grid = Grid("".join(tiles.get(name, GAP) for name in names), width)
    return Written(grid, {tile: name for name, tile in tiles.items()} | {GAP: GAP})


def _width(rows: _Rows, size: Size | None) -> int:
    cells = sum(map(len, rows))
    if 1 < len(rows) < cells:
        if len(set(map(len, rows))) > 1:
            raise BadInput(
                "The rows of a grid must be equally long, blank included, as in DHC/BF*/AEG."
            )
        return len(rows[0])
    if size and cells == size[0] * size[1]:
        return size[0]
    if cells and math.isqrt(cells) ** 2 == cells:
        return math.isqrt(cells)
    lacking = " If the blank is missing, write it as * or 0." if cells in (8, 15, 24) else ""
    if shapes := [f"{w}x{h}" for w in SIDES for h in SIDES if w * h == cells]:
        raise BadInput(
            f"A grid of {cells} cells is not square, and could be {listed(shapes)} (width by "
            f"height). Put / between the rows, or give the size.{lacking}"
        )
    raise BadInput(
        f"A grid of {counted(cells, 'cell')} is not square. Give nine, as in DHCBF*AEG, "
        f"or put / between the rows.{lacking}"
    )


def _tile_names(names: list[str]) -> Sequence[str]:
    """The names of the tiles in their solved order. The one name left over is the blank."""
    count = len(names) - 1
    numbers = [str(number) for number in range(count + 2)]
    alphabets: list[tuple[Sequence[str], set[str]]] = [
        (list(ascii_uppercase[:count]), set()),
        (numbers[1:-1], {numbers[-1], "B"}),
        (list(_DIGITS[1 : count + 1]), {_DIGITS[count + 1]}),
        (numbers[:-2], set()),
    ]
    for tiles, own_blanks in alphabets:
        spare = set(names).difference(tiles)
        if len(set(names)) == len(names) and len(spare) == 1 and spare <= _BLANKS | own_blanks:
            return tiles
    tiles, own_blanks = max(alphabets[:3], key=lambda each: len(set(each[0]).intersection(names)))
    if sorted(names) == sorted([*tiles, "X"]):
        first, second = (at + 1 for at, name in enumerate(names) if name == "X")
        raise BadInput(
            f"X is a tile on 5x5, so the blank could be cell {first} or cell {second}. "
            "Write it as *."
        )
    blanks = (_BLANKS | own_blanks).difference(tiles)
    found, wanted = Counter(GAP if n in blanks else n for n in names), Counter([*tiles, GAP])
    raise BadInput(
        f"The grid needs {tiles[0]} to {tiles[-1]} and one "
        f"{'asterisk' if tiles[0] == 'A' else 'blank'}, once each: it lacks "
        f"{listed(wanted - found, 'and')} and has an extra {listed(sorted(found - wanted), 'and')}."
    )
