"""Merges another machine's games into the history, so that neither side's moves are lost.

Of two copies of a game, the one that has gone further stands. Copies that have gone different ways
both stand, and the newcomer's id gets a number at its end.
"""

import heapq
import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from parlour.storage import rows
from parlour.storage.export_file import Game
from parlour.storage.history import Judged
from parlour.storage.rows import Damaged, Row


class GamesMerged(NamedTuple):
    added: int
    advanced: int
    forked: int
    """How many of those added had gone another way here."""
    ids: dict[str, str]
    """The id that each of their games has here."""


def sound_games(db: sqlite3.Connection, warn: Callable[[str], object] | None) -> Iterator[Game]:
    for stored in db.execute("SELECT * FROM games ORDER BY rowid").fetchall():
        try:
            row = rows.checked(stored)
            yield Game(row, rows.get_moves(db, row))
        except Damaged as damage:
            if warn:
                warn(str(damage))


def merge_games(db: sqlite3.Connection, theirs: Sequence[Game]) -> GamesMerged:
    """A damaged game of ours gives way to a sound one with its id."""
    games = {game.row.id: game for game in sound_games(db, None)}
    before = {game_id: game.row for game_id, game in games.items()}
    copies = defaultdict(list)
    for row in before.values():
        copies[_origin(row)].append(row.id)
    ids: dict[str, str] = {}
    taken: dict[str, Game] = {}  # the games whose moves now come from them
    forked = 0
    for game in theirs:
        related = copies[_origin(game.row)]
        # Taking the closest first keeps a copy from being swallowed by a longer relative.
        alike = sorted(
            (games[i] for i in related), key=lambda g: abs(len(g.moves) - len(game.moves))
        )
        if ours := next((copy for copy in alike if _same_way(copy, game)), None):
            merged = _further(ours, game)
        else:
            forked += bool(related)
            merged = Game(game.row._replace(id=_free_id(game.row.id, games)), game.moves)
            related.append(merged.row.id)
        if not ours or merged.moves is not ours.moves:
            taken[merged.row.id] = merged
        games[merged.row.id], ids[game.row.id] = merged, merged.row.id
    after = {game_id: game.row for game_id, game in games.items()}
    for game_id in taken.keys() - before.keys():
        if original := after[game_id].retry_of:
            after[game_id] = after[game_id]._replace(retry_of=ids.get(original, original))
    if after != before:
        _store(db, _ordered(before, after, taken), taken.values())
    listed = [game_id for game_id in taken if after[game_id].revision]
    added = sum(game_id not in before for game_id in listed)
    return GamesMerged(added, len(listed) - added, forked, ids)


def _origin(row: Row) -> tuple[object, ...]:
    """What all copies of one game share."""
    return rows.stem(row.id), row.started, row.game, row.options, row.puzzle, row.seed


def _free_id(wanted: str, used: Container[str]) -> str:
    numbered = (f"{rows.stem(wanted)}{number}" for number in count(2))
    return next(i for i in numbered if i not in used) if wanted in used else wanted


def _same_way(one: Game, other: Game) -> bool:
    return all(a.move == b.move for a, b in zip(one.moves, other.moves, strict=False))


def _further(ours: Game, theirs: Game) -> Game:
    """The copy with more moves or, failing that, the one played later, with what both know."""
    ahead = len(theirs.moves) - len(ours.moves)
    if not ahead and theirs.row.cursor != ours.row.cursor:
        ahead = 1 if theirs.row.touched > ours.row.touched else -1
    if ahead < 0:
        return ours
    (row, moves), other = (theirs, ours.row) if ahead else (ours, theirs.row)
    # Notes carry no time, but the copy that was played for longer has the later ones.
    older, newer = sorted((other, row), key=lambda copy: (copy is row and ahead, copy.seconds))
    row = row._replace(
        id=ours.row.id,
        retry_of=ours.row.retry_of,
        # Help with a copy that was left open says nothing of how the game was ended elsewhere.
        assisted=row.assisted | (other.assisted and bool(other.outcome) == bool(row.outcome)),
        seconds=row.seconds if row.outcome else max(row.seconds, other.seconds),
        revision=max(row.revision, ours.row.revision + bool(ahead)),
    )
    if (notes := json.loads(older.notes) | json.loads(newer.notes)) != json.loads(row.notes):
        row = row._replace(notes=json.dumps(notes, sort_keys=True))
    row = _judged(row).onto(_judged(other).onto(row))
    return Game(row, moves)


def _judged(row: Row) -> Judged:
    return Judged(row.par, row.mistakes, row.lost_at)


def _ordered(before: dict[str, Row], after: dict[str, Row], taken: Container[str]) -> list[Row]:
    """Each machine's games keep their own order, and the clocks say how the two interleave."""

    def ranks(order: str, clock: str) -> dict[str, int]:
        counted = sorted(
            (row for row in after.values() if getattr(row, order) is not None),
            key=lambda row: getattr(row, order),
        )
        sides = ([row for row in counted if (row.id in taken) == side] for side in (False, True))
        merged = heapq.merge(*sides, key=lambda row: getattr(row, clock))
        return {row.id: rank for rank, row in enumerate(merged, 1)}

    touched, ended = ranks("touched_order", "touched"), ranks("ended_order", "ended")
    sides = ([row for row in after.values() if (row.id in before) == old] for old in (True, False))
    return [
        row._replace(touched_order=touched[row.id], ended_order=ended.get(row.id))
        for row in heapq.merge(*sides, key=lambda row: row.started)
    ]


def _store(db: sqlite3.Connection, ordered: list[Row], taken: Iterable[Game]) -> None:
    """Every row is written anew, since the table's own order is that of `parlour history`."""
    db.executemany("DELETE FROM games WHERE id = ?", [(row.id,) for row in ordered])
    for row in ordered:
        rows.put(db, row, None)
    for row, moves in taken:
        rows.put_moves(db, row.id, moves, 0)
