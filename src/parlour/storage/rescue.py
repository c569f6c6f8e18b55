"""Copies what can be read of a history that is damaged or cannot be written, to play on with."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from parlour.storage import connection, migrations

_BACKWARDS = {
    "moves": "game_id DESC, number DESC",
    "games": "rowid DESC",
    "results": "rowid DESC",
    "lessons": "id DESC",
    "cards": "rowid DESC",
    "looked_through": "game_id DESC",
    "settings": "key DESC",
}
"""The tables to copy. The outbox stays behind: the file still owes those lines."""


def copy_readable(file: sqlite3.Connection, memory: sqlite3.Connection) -> bool:
    """Fills the empty tables in memory, and tells whether every table was read to its end."""
    connection.read_any_text(file)
    with suppress(*connection.ERRORS):
        # Nothing is written. It makes SQLite pass over a definition that it cannot parse.
        file.execute("PRAGMA writable_schema = ON")
    whole = True
    with memory:
        memory.execute("BEGIN")
        for table, backwards in _BACKWARDS.items():
            found, complete = _read(file, f"SELECT * FROM {table}")
            if not complete:
                # The rows beyond a damaged page can be reached from the other end.
                found += _read(file, f"SELECT * FROM {table} ORDER BY {backwards}")[0][::-1]
                whole = False
            if table == "games" and _is_format_1(file, found):
                migrations.add_games(memory, found)
                break  # format 1 has no other tables
            if found:
                # A table whose very definition is damaged has the wrong number of columns.
                with suppress(sqlite3.Error):
                    places = ", ".join("?" * len(found[0]))
                    memory.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({places})", found)
    return whole


def _is_format_1(file: sqlite3.Connection, games: list[Sequence[Any]]) -> bool:
    """The rows tell it better than the format's number, which may be what is damaged."""
    if games:
        return len(games[0]) == len(migrations.COLUMNS_1)
    return _read(file, "PRAGMA user_version")[0] == [(1,)]


def _read(file: sqlite3.Connection, query: str) -> tuple[list[Sequence[Any]], bool]:
    found: list[Sequence[Any]] = []
    try:
        found.extend(file.execute(query))
    except connection.ERRORS:
        return found, False
    return found, True
