"""Brings a history of format 1 to the present format: all of it in one transaction, or none."""

import json
import os
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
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


def upgrade(db: sqlite3.Connection, path: Path) -> None:
    """The tables `moves` and `outbox` are the same in both formats, and stay as they are."""
    # Closing any handle of a file drops this process's locks on it, so this one outlasts them.
    with path.open("rb") as file, db:
        db.execute("BEGIN IMMEDIATE")
        if connection.format_of(db) != 1:
            return  # another process was quicker
        connection.check_structure(db, (schema.MOVES, schema.OUTBOX))
        _keep_copy(path, file.read())
        old = db.execute(f"SELECT {', '.join(COLUMNS_1)} FROM games ORDER BY rowid").fetchall()
        db.execute("DROP TABLE games")
        for statement in schema.NEW_IN_2:
            db.execute(statement)
        add_games(db, old)
        db.execute(f"PRAGMA user_version = {schema.VERSION}")


def add_games(db: sqlite3.Connection, old: Sequence[Sequence[Any]]) -> None:
    """Stores rows of format 1, whose moves are there already. Their clocks give their order."""
    games = {values[0]: dict(zip(COLUMNS_1, values, strict=True)) for values in old}
    converted = {game_id: _converted(db, game) for game_id, game in games.items()}
    sound = [found.row for found in converted.values() if found]
    touched = _ranks(sorted(sound, key=lambda row: row.touched))
    ended = _ranks(sorted((row for row in sound if row.outcome), key=lambda row: row.ended or 0))
    for game_id, found in converted.items():
        if found is None:
            _keep_as_damaged(db, games[game_id])
            continue
        row = found.row._replace(touched_order=touched[game_id], ended_order=ended.get(game_id))
        rows.put(db, row, None)
        if found.has_line:
            db.execute("INSERT INTO results VALUES (?, ?, NULL)", [rows.result_id(row), row.score])


def _converted(db: sqlite3.Connection, old: dict[str, Any]) -> Replayed | None:
    """Replaying gives the outcome's code and `played_out`, and finds a damaged game."""
    query = "SELECT move, at FROM moves WHERE game_id = ? ORDER BY number"
    moves = list(map(Played._make, db.execute(query, [old["id"]])))
    try:
        game = old | {name: json.loads(old[name]) for name in ("options", "names")}
        game |= {"assisted": bool(old["assisted"]), "notes": {}, "restarted_from": None}
        return replayed(game, moves)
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
