"""Names for the lines of gamestat.txt, so that an import can tell new lines from those it has.

The file holds only numbers. The table `results` holds a name for each: a game's line is named when
the game is finished, and any other when an export or import first sees it.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from parlour.core.dice import fresh_word
from parlour.storage.gamestat_text import MOST_PEGS

_TYPED = "typed/"
_NO_COINCIDENCE = 3
"""Two files that start with so many equal results are taken for copies of each other."""


class Line(NamedTuple):
    pegs: int
    ids: tuple[str, ...]
    """Several, if it was named on several machines before they met."""
    imported: bool = False

    @property
    def typed(self) -> bool:
        """Whether no game is known to have written it."""
        return all(name.startswith(_TYPED) for name in self.ids)


def stored(db: sqlite3.Connection) -> list[Line]:
    """The lines as they were last named."""
    lines: dict[str, Line] = {}
    for name, pegs, same_as in db.execute("SELECT * FROM results ORDER BY rowid"):
        if isinstance(name, str) and isinstance(pegs, int) and 1 <= pegs <= MOST_PEGS:
            line = lines.get(same_as or name, Line(pegs, (), imported=same_as == name))
            lines[same_as or name] = line._replace(ids=(*line.ids, name))
    return list(lines.values())


def named(db: sqlite3.Connection, results: Sequence[int]) -> list[Line]:
    """Names the file's results, and forgets the names of lines that have been deleted from it."""
    unused = defaultdict(list)
    for line in stored(db):
        unused[line.pegs].append(line)
    # From the end, since it is the oldest lines that go when a player starts afresh.
    lines = [unused[pegs].pop() if unused[pegs] else Line(pegs, ()) for pegs in reversed(results)]
    gone = [(name,) for rest in unused.values() for line in rest for name in line.ids]
    db.executemany("DELETE FROM results WHERE id = ?", gone)
    return [line if line.ids else _name(db, line.pegs) for line in reversed(lines)]


def merge(db: sqlite3.Connection, ours: Sequence[Line], theirs: Sequence[Line]) -> int:
    """Queues those of their lines that we lack, and tells how many."""
    known = {name: line for line in ours for name in line.ids}
    same = {line: known[name] for line in theirs for name in line.ids if name in known}
    # Machines that have met before have settled what their files had in common.
    if all(line.imported == ours_too.imported for line, ours_too in same.items()):
        same |= _copied(ours, theirs, same)
    added = 0
    for line in theirs:
        first = same.get(line, line).ids[0]
        if line not in same and first not in known:
            db.execute("INSERT OR IGNORE INTO outbox VALUES (?, ?, NULL, NULL)", [first, line.pegs])
            added += 1
        new = [(name, line.pegs, first) for name in line.ids if name not in known]
        db.executemany("INSERT OR IGNORE INTO results VALUES (?, ?, ?)", new)
        known.setdefault(first, line)
    return added


def _name(db: sqlite3.Connection, pegs: int) -> Line:
    name = _TYPED + fresh_word() + fresh_word()
    db.execute("INSERT INTO results VALUES (?, ?, NULL)", [name, pegs])
    return Line(pegs, (name,))


def _copied(
    ours: Sequence[Line], theirs: Sequence[Line], same: dict[Line, Line]
) -> dict[Line, Line]:
    """Pairs up the lines with which both files start, if one file seems a copy of the other.

    So a file that was carried over by hand, or that outlived its history, is not doubled.
    """
    pairs = takewhile(lambda both: both[0].pegs == both[1].pegs, zip(ours, theirs, strict=False))
    start = [line.pegs for line, _ in pairs]
    if len(start) < min(_NO_COINCIDENCE, len(ours), len(theirs)):
        return {}
    unpaired, paired = Counter(start) - Counter(line.pegs for line in same), set(same.values())
    free = defaultdict(list)
    for line in ours:
        if line not in paired:
            free[line.pegs, line.typed].append(line)
    found: dict[Line, Line] = {}
    # Two games that left as many pegs are still two games, so one of each pair is a typed line.
    for their_typed, our_typed in ((True, True), (True, False), (False, True)):
        for line in theirs:
            open_to_pair = line.typed == their_typed and line not in same and line not in found
            if open_to_pair and unpaired[line.pegs] and free[line.pegs, our_typed]:
                found[line] = free[line.pegs, our_typed].pop()
                unpaired[line.pegs] -= 1
    return found
