"""Connecting to SQLite, and telling from a file's format and errors whether it can be used."""

import sqlite3
from pathlib import Path

from parlour.storage import schema

ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
"""Damage also shows as a message of SQLite's that is not text, or as a size that is absurd."""

_MACHINE_FAULTS = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
)


class Unusable(sqlite3.DatabaseError):
    """The file's contents are refused; the message completes a sentence about it."""


class Newer(Unusable):
    """The file is sound, but its format is not known yet."""


def connect(where: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(where, isolation_level=None, check_same_thread=False)


def wait_for_locks(db: sqlite3.Connection, seconds: float) -> None:
    db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")


def read_any_text(db: sqlite3.Connection) -> None:
    """From now on, text that is not UTF-8 spoils its own row and not the whole query."""
    db.text_factory = lambda data: data.decode(errors="replace")


def create_tables(db: sqlite3.Connection) -> None:
    for statement in schema.TABLES:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {schema.VERSION}")


def format_of(db: sqlite3.Connection) -> int:
    """The format's number, or 0 for a file with nothing in it yet."""
    query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    version, tables = db.execute(query).fetchone()
    if version > schema.VERSION:
        raise Newer(f"is from a newer Parlour (format {version}); upgrade to open it")
    if version < 0 or bool(tables) != bool(version):
        raise Unusable("is damaged, or belongs to another program")
    return int(version)


def check_structure(db: sqlite3.Connection, tables: tuple[str, ...]) -> None:
    """Reads the whole file, and raises if writing to it could do harm."""
    defined = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
    expected = {statement for statement in tables if statement.startswith("CREATE TABLE")}
    # quick_check would miss keys out of order, among which new moves get lost.
    if not expected <= defined or db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Unusable("is damaged")


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    """Whether the fault is in the file's contents, and not in the disk or the permissions."""
    return not isinstance(error, OSError) and _code(error) not in _MACHINE_FAULTS


def is_bad_text(error: Exception) -> bool:
    return isinstance(error, sqlite3.OperationalError) and "decode to UTF-8" in str(error)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", None) or 0) & 0xFF
