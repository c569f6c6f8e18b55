"""Brings a history of format 1 to the present format: all of it in one transaction, or none."""

import json
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from parlour.core.record import Played
from parlour.storage import connection, rows, schema
from parlour.storage.replay import Replayed, replayed
from parlour.storage.rows import Row

COLUMNS_1 = (
    *("id", "revision", "touched", "game", "options", "puzzle", "seed", "names", "started"),
    *("cursor", "seconds", "assisted", "retry_of", "floor", "outcome", "ended", "score", "shown"),
    *("secret", "resumable", "par", "mistakes", "lost_at"),
)
_GAMES_1 = f"SELECT {', '.join(COLUMNS_1)} FROM games ORDER BY rowid"

Convert = Callable[[tuple[Any, ...], tuple[Played, ...]], Replayed | None]


def upgrade(db: sqlite3.Connection, path: Path) -> None:
    """The tables `moves` and `outbox` are the same in both formats, and stay as they are."""
    # Replaying thousands of games takes seconds, so it is done before anyone is locked out.
    convert = cache(_converted)
    with db:
        db.execute("BEGIN")
        if connection.format_of(db) != 1:
            return
        connection.check_structure(db, (schema.MOVES, schema.OUTBOX))
        early = [(values, _moves(db, values[0])) for values in db.execute(_GAMES_1).fetchall()]
    for values, moves in early:
        convert(values, moves)
    # Closing any handle of a file drops this process's locks on it, so this one outlasts them.
    with path.open("rb") as file, db:
        db.execute("BEGIN IMMEDIATE")
        if connection.format_of(db) != 1:
            return  # another process was quicker
        _keep_copy(path, file.read())
        old = db.execute(_GAMES_1).fetchall()
        db.execute("DROP TABLE games")
        for statement in schema.NEW_IN_2:
            db.execute(statement)
        add_games(db, old, convert)
        db.execute(f"PRAGMA user_version = {schema.VERSION}")


def add_games(db: sqlite3.Connection, old: Sequence[Any], convert: Convert | None = None) -> None:
    """Stores rows of format 1, whose moves are there already. Their clocks give their order."""
    games = {values[0]: values for values in old}
    converted = {i: (convert or _converted)(values, _moves(db, i)) for i, values in games.items()}
    sound = [found.row for found in converted.values() if found]
    touched = _ranks(sorted(sound, key=lambda row: row.touched))
    ended = _ranks(sorted((row for row in sound if row.outcome), key=lambda row: row.ended or 0))
    for game_id, found in converted.items():
        if found is None:
            _keep_as_damaged(db, dict(zip(COLUMNS_1, games[game_id], strict=True)))
            continue
        row = found.row._replace(touched_order=touched[game_id], ended_order=ended.get(game_id))
        rows.put(db, row, None)
        if found.has_line:
            db.execute("INSERT INTO results VALUES (?, ?, NULL)", [rows.result_id(row), row.score])


def _moves(db: sqlite3.Connection, game_id: object) -> tuple[Played, ...]:
    return tuple(rows.stored_moves(db, game_id))


def _converted(values: tuple[Any, ...], moves: tuple[Played, ...]) -> Replayed | None:
    """Replaying gives the outcome's code and `played_out`, and finds a damaged game."""
    game = dict(zip(COLUMNS_1, values, strict=True))
    try:
        game |= {name: json.loads(game[name]) for name in ("options", "names")}
        game |= {"assisted": bool(game["assisted"]), "notes": {}, "restarted_from": None}
        return replayed(game, list(moves))
    except (ValueError, TypeError):
        return None


def _ranks(ordered: list[Row]) -> dict[str, int]:
    return {row.id: rank for rank, row in enumerate(ordered, 1)}


def _keep_as_damaged(db: sqlite3.Connection, old: dict[str, Any]) -> None:
    """It keeps its old values and gets no checksum, so lists name it and nothing trusts it."""
    blank = dict.fromkeys(Row._fields, 0) | {"ended_order": 0 if old["outcome"] else None}
    values = [old.get(name, unknown) for name, unknown in blank.items()]
    db.execute(f"INSERT OR IGNORE INTO games VALUES ({'?, ' * len(values)}-1)", values)


def _keep_copy(path: Path, contents: bytes) -> None:
    """Puts the old file's bytes beside it, whole or not at all, and over no other copy."""
    for number in count(1):
        copy = path.with_stem(f"{path.stem}-format-1{f'-{number}' if number > 1 else ''}")
        if not copy.exists():
            break
        if copy.read_bytes() == contents:
            return
    partial = copy.with_suffix(".partial")
    try:
        with partial.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        # The commit that follows flushes the folder, and this new name with it.
        partial.replace(copy)
    finally:
        with suppress(OSError):
            partial.unlink()
