"""Brings a history of format 1 to the present format."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Any

from parlour import games
from parlour.core.match import Match
from parlour.core.record import Played, Record
from parlour.storage import rows, schema
from parlour.storage.rows import Row


def from_format_1(db: sqlite3.Connection) -> None:
    """Works inside the caller's transaction. The tables `moves` and `outbox` stay as they are."""
    cursor = db.execute("SELECT * FROM games ORDER BY rowid")
    columns = [column[0] for column in cursor.description]
    old = [dict(zip(columns, values, strict=True)) for values in cursor]
    db.execute("DROP TABLE games")
    for statement in schema.NEW_IN_2:
        db.execute(statement)
    for game in old:
        rows.put(db, _replayed(db, game)._replace(touched_order=int(game["touched"])), None)


def _replayed(db: sqlite3.Connection, old: Mapping[str, Any]) -> Row:
    query = "SELECT move, at FROM moves WHERE game_id = ? ORDER BY number"
    moves = list(map(Played._make, db.execute(query, [old["id"]])))
    same = ("puzzle", "seed", "id", "started", "cursor", "seconds", "assisted", "retry_of", "floor")
    record = Record(
        games.find(old["game"]),
        json.loads(old["options"]),
        names=tuple(json.loads(old["names"])),
        moves=moves,
        **{name: old[name] for name in same},
    )
    kept = ("revision", "touched", "ended", "par", "mistakes", "lost_at")
    return rows.row_of(Match(record))._replace(
        moves_checksum=rows.moves_checksum(move for move, _ in moves),
        **{name: old[name] for name in kept},
    )
