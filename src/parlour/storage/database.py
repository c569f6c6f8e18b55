"""The SQLite file: its format, and playing on in memory when it cannot be used."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from parlour.core.errors import BadInput, Trouble
from parlour.storage.schema import TABLES, VERSION

T = TypeVar("T")

BUSY_SECONDS = 10


class _Unusable(sqlite3.DatabaseError):
    """The file's contents are refused; the message completes a sentence about it."""


class Database:
    """One connection that threads share. Opening it never fails, and never harms the file."""

    def __init__(self, path: Path, create: bool = True) -> None:
        self.path = path
        self.problem: str | None = None
        """Why nothing is being kept."""
        self.in_memory = False
        self._refusal: str | None = None
        self.ready = False
        """Whether the format is confirmed. With the file locked at launch, that has to wait."""
        self._checked = False
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        try:
            if create or path.exists():
                self._open()
            else:
                self._use_memory()
        except (OSError, sqlite3.Error) as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                self._give_up(error)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._run(lambda connection: connection.execute(query, values).fetchall(), True)

    def write(self, work: Callable[[sqlite3.Connection], T], or_memory: bool = True) -> T:
        """Does the work in one transaction, which is on the disk when this returns."""

        def transaction(connection: sqlite3.Connection) -> T:
            self._check(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._run(transaction, or_memory)

    def snapshot(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Does several reads that must agree with each other."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN")
                return work(connection)

        return self._run(transaction, True)

    def check(self) -> None:
        """Looks for damage now, where otherwise the first write would."""
        self._run(self._check, True)

    def require(self) -> None:
        """Raises if the stored games cannot be read: an empty list would be a lie."""
        self.check()
        if self._refusal:
            raise BadInput(self._refusal)

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _run(self, work: Callable[[sqlite3.Connection], T], or_memory: bool) -> T:
        with self._lock:
            assert self._connection
            try:
                self._confirm_format(self._connection)
                return work(self._connection)
            except sqlite3.DatabaseError as error:
                if _code(error) == sqlite3.SQLITE_BUSY:
                    raise Trouble(
                        f"Another program holds {self.path} locked; nothing changed. Try again."
                    ) from error
                if self.in_memory or not or_memory:
                    raise Trouble(f"{self.path} cannot be used: {error}.") from error
                self._give_up(error)
                return self._run(work, False)

    def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite would take a one-byte stump for a new file, and write over it.
        if self.path.is_file() and 0 < self.path.stat().st_size < 512:
            raise _Unusable("is damaged (it is cut short)")
        self._connection = connection = _connect(self.path)
        try:
            connection.execute("PRAGMA busy_timeout = 300")
            self._confirm_format(connection)
        finally:
            connection.execute(f"PRAGMA busy_timeout = {round(BUSY_SECONDS * 1000)}")

    def _confirm_format(self, connection: sqlite3.Connection) -> None:
        if not self.ready and _version(connection) != VERSION:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if (version := _version(connection)) == 0:
                    _create(connection)
                elif version == 1:
                    from parlour.storage.migrations import from_format_1

                    from_format_1(connection)
                    connection.execute(f"PRAGMA user_version = {VERSION}")
        self.ready = True

    def _check(self, connection: sqlite3.Connection) -> None:
        # It reads the whole file, so it waits until after the first prompt.
        if not self._checked and not self.in_memory:
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise _Unusable("is damaged")
            self._checked = True

    def _give_up(self, error: Exception) -> None:
        old = self._connection
        damaged = _code(error) in (
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_NOTADB,
            sqlite3.SQLITE_ERROR,
        )
        memory = self._use_memory()
        if damaged or isinstance(error, _Unusable):
            fault = f"is damaged ({error})" if damaged else error
            self._refusal = (
                f"The history file {self.path} {fault}. It is left untouched; "
                "move it away to start a new history."
            )
            self.problem = f"{self._refusal} You can play, but games are not being kept."
        else:
            reason = getattr(error, "strerror", None) or error
            self.problem = (
                f"The history file {self.path} cannot be written ({reason}). You can play, but "
                "nothing is being kept; set PARLOUR_HOME to a folder that can be written."
            )
            self._carry_over(old, memory, reason)
        if old:
            old.close()

    def _carry_over(
        self, old: sqlite3.Connection | None, memory: sqlite3.Connection, reason: object
    ) -> None:
        """Keeps the earlier games in sight when the file can still be read."""
        with suppress(sqlite3.Error):
            if old and _version(old) == VERSION:
                old.backup(memory)
                # The file still owes these lines, and will write them when it can.
                memory.execute("DELETE FROM outbox")
                return
        with suppress(OSError):
            if self.path.stat().st_size:
                self._refusal = f"The history file {self.path} cannot be read ({reason})."

    def _use_memory(self) -> sqlite3.Connection:
        self._connection, self.in_memory, self.ready = _connect(":memory:"), True, True
        _create(self._connection)
        return self._connection


def _connect(where: Path | str) -> sqlite3.Connection:
    # The rollback journal stays: WAL fails on network home folders.
    connection = sqlite3.connect(
        where, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection


def _create(connection: sqlite3.Connection) -> None:
    for statement in TABLES:
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def _version(connection: sqlite3.Connection) -> int:
    """VERSION, or 0 for a file with nothing in it yet."""
    query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    version, tables = connection.execute(query).fetchone()
    if version > VERSION:
        raise _Unusable(f"is from a newer Parlour (format {version}); upgrade to open it")
    if version < 0 or bool(tables) != bool(version):
        raise _Unusable("is damaged, or belongs to another program")
    return int(version)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
