"""Other ways to take a written grid, for when it cannot be read as it stands."""

import re
from collections.abc import Iterator

from parlour.core import pasted
from parlour.games.letters.grid import GAP


def respellings(text: str) -> Iterator[str]:
    """The text with a blank that was left empty filled in, or with other punctuation."""
    yield pasted.with_empty_strings_as(GAP, text)
    if rows := pasted.table(text):
        yield "\n".join(" ".join(cell or GAP for cell in row) for row in rows if any(row))
    yield from _with_gap_in_column(text.splitlines())
    yield text.rstrip().removesuffix(".")
    for between_rows in "|-":
        yield text.replace(between_rows, "/")


def _with_gap_in_column(lines: list[str]) -> Iterator[str]:
    """For rows printed in columns, with spaces where the blank is."""
    rows = [list(re.finditer(r"\S+", line)) for line in lines]
    fullest = max(rows, key=len, default=[])
    for edge in (re.Match.end, re.Match.start):
        columns = [edge(cell) for cell in fullest]
        placed = [{edge(cell): cell[0] for cell in row} for row in rows if row]
        # A row that merely stops short does not say where its blank is.
        reach = all(len(line) >= columns[-1] for line in lines if line.strip())
        if reach and all(row.keys() <= set(columns) for row in placed):
            yield "\n".join(" ".join(row.get(at, GAP) for at in columns) for row in placed)
