"""The history as people and scripts read it."""

import csv
import io
import json
import sqlite3
from collections import defaultdict
from datetime import datetime
from typing import Any

from parlour.core.text import NUMBERED_PLAYERS
from parlour.core.words import printable
from parlour.games import find
from parlour.storage.history import History, readable

COLUMNS = (
    *("id", "game", "kind", "puzzle", "seed", "moves", "outcome", "score", "par", "mistakes"),
    *("assisted", "retry_of", "started", "seconds"),
)
_MOVES = """
    SELECT game_id, move FROM moves JOIN games ON id = game_id
    WHERE number <= shown ORDER BY game_id, number
"""


@readable()
def games(history: History) -> list[dict[str, Any]]:
    """Every game with its moves, oldest first."""

    def work(db: sqlite3.Connection) -> list[dict[str, Any]]:
        moves = defaultdict(list)
        for game_id, move in db.execute(_MOVES):
            moves[game_id].append(move)
        rows = db.execute("SELECT * FROM games ORDER BY rowid")
        return [_facts(row) | {"moves": moves[row["id"]]} for row in rows]

    return history.snapshot(work)


@readable()
def latest(history: History, count: int, resumable: bool) -> list[dict[str, Any]]:
    """The games played last, without their moves."""
    query = "SELECT * FROM games WHERE resumable = ? ORDER BY touched DESC LIMIT ?"
    return [_facts(row) for row in history.read(query, [resumable, count])]


@readable()
def seeded(history: History, seed: str) -> list[dict[str, Any]]:
    """The games dealt from one seed, last played first, without their moves."""
    query = "SELECT * FROM games WHERE seed = ? AND retry_of IS NULL ORDER BY touched DESC"
    return [_facts(row) for row in history.read(query, [seed])]


def as_csv(listed: list[dict[str, Any]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows([_cell(game[column]) for column in COLUMNS] for game in listed)
    return out.getvalue()


def _facts(row: sqlite3.Row) -> dict[str, Any]:
    facts = {column: row[column] for column in COLUMNS if column not in ("kind", "moves")}
    text = find(row["game"]).text
    return facts | {
        "outcome": row["outcome"] and text.outcome(row["outcome"], row["score"], NUMBERED_PLAYERS),
        "kind": text.kind(json.loads(row["options"])).words,
        "puzzle": None if row["secret"] else row["puzzle"],
        "assisted": bool(row["assisted"]),
        "started": datetime.fromtimestamp(row["started"]).astimezone().isoformat("T", "seconds"),
        "seconds": round(row["seconds"]),
    }


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = " ".join(value)
    if not isinstance(value, str):
        return json.dumps(value) if isinstance(value, bool) else value
    # A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
    return ("'" if value.lstrip().startswith(("=", "+", "-", "@")) else "") + printable(value)
