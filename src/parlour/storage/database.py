"""The history's file: transactions, locks, and playing on in memory when it cannot be used."""

import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from parlour.core.errors import BadInput, Trouble
from parlour.core.words import printable
from parlour.storage import connection, schema
from parlour.storage.connection import Newer, Unusable

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

BUSY_SECONDS = 9.0
"""How long a lock is waited for. With the work around it, a refusal comes within ten seconds."""
_BUSY_AT_A_STRETCH = 0.5
"""Ctrl-C is not noticed while SQLite waits, so a long wait is made of short ones."""
_BUSY_AT_LAUNCH = 0.3
_BUSY_AGAIN = 0.01
"""The wait of those who queued behind a request that has just been refused."""
_JUST_NOW = 0.5


class Database:
    """One connection that threads share. Opening it never fails, and never harms the file."""

    _db: sqlite3.Connection

    def __init__(self, path: Path, create: bool = True, on_disk: bool = True) -> None:
        self.path = path
        self._name = printable(str(path))
        self._lock = threading.RLock()
        self._checked = False
        self._refused_at = float("-inf")
        self._open(create, on_disk)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._run(lambda db: db.execute(query, values).fetchall())

    def snapshot(self, work: Work[T]) -> T:
        """Does several reads that must agree with each other."""

        def transaction(db: sqlite3.Connection) -> T:
            with db:
                db.execute("BEGIN")
                return work(db)

        return self._run(transaction)

    def write(self, work: Work[T], or_memory: bool = True) -> T:
        """Does the work in one transaction, which is on the disk when this returns."""

        def transaction(db: sqlite3.Connection) -> T:
            self._check(db)
            with db:
                db.execute("BEGIN IMMEDIATE")
                return work(db)

        return self._run(transaction, or_memory)

    def check(self) -> None:
        """Looks for damage now, where otherwise the first write would."""
        self._run(self._check)

    def require(self) -> None:
        """Raises unless all the stored games can be read: a shorter list would be a lie."""
        self.check()
        if self._refusal:
            raise BadInput(self._refusal)

    def reopen(self) -> None:
        """Starts afresh on a file that has been replaced."""
        with self._lock:
            self.close()
            self._open(True)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _run(self, work: Work[T], or_memory: bool = True) -> T:
        with self._lock:
            db = self._db
            try:
                again = time.monotonic() < self._refused_at + _JUST_NOW
                return self._when_unlocked(work, _BUSY_AGAIN if again else BUSY_SECONDS)
            except (*connection.ERRORS, OSError) as error:
                if connection.is_busy(error):
                    self._refused_at = time.monotonic()
                    raise Trouble(
                        f"Another program holds {self._name} locked; nothing changed. Try again."
                    ) from error
                if connection.is_bad_text(error):
                    connection.read_any_text(db)
                elif self.in_memory or not or_memory or isinstance(error, sqlite3.ProgrammingError):
                    raise Trouble(f"{self._name} cannot be used: {_reason(error)}.") from error
                else:
                    self._give_up(error)
            return self._run(work, or_memory)

    def _when_unlocked(self, work: Work[T], seconds: float) -> T:
        stretch = min(seconds, _BUSY_AT_A_STRETCH)
        self._wait_for_locks(stretch)
        last_try = None
        while True:
            try:
                self._confirm_format()
                return work(self._db)
            except sqlite3.OperationalError as error:
                # Counted from here, so that long work, such as an import, still gets its wait.
                last_try = last_try or time.monotonic() + seconds - 2 * stretch
                if not connection.is_busy(error) or time.monotonic() > last_try:
                    raise

    def _open(self, create: bool, on_disk: bool = True) -> None:
        self.problem: str | None = None
        """Why nothing is being kept."""
        self.in_memory = False
        self.ready = False
        """Whether the format is confirmed. With the file locked at launch, that has to wait."""
        self.rescued: set[str] = set()
        """The games that were copied to memory, and so are in the file too."""
        self._refusal: str | None = None
        self._use(connection.connect(":memory:"))
        try:
            if not (on_disk and (create or self.path.exists())):
                self._start_in_memory()
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would take a one-byte stump for a new file, and write over it.
            if self.path.is_file() and 0 < self.path.stat().st_size < 512:
                raise Unusable("is damaged (it is cut short)")
            self._use(connection.connect(self.path)).close()
            self._wait_for_locks(_BUSY_AT_LAUNCH)
            self._confirm_format()
        except (*connection.ERRORS, OSError) as error:
            if not connection.is_busy(error) and not connection.is_bad_text(error):
                self._give_up(error)

    def _use(self, db: sqlite3.Connection) -> sqlite3.Connection:
        """Makes this the connection, and gives back the one before."""
        old, self._db, self._waiting = getattr(self, "_db", db), db, 0.0
        weakref.finalize(self, db.close).atexit = False
        return old

    def _wait_for_locks(self, seconds: float) -> None:
        if seconds != self._waiting:
            connection.wait_for_locks(self._db, seconds)
            self._waiting = seconds

    def _confirm_format(self) -> None:
        if self.ready:
            return
        db = self._db
        # The rollback journal stays, since WAL fails on network home folders. A commit is the
        # journal's deletion, and only EXTRA makes that survive a power cut.
        db.execute("PRAGMA synchronous = EXTRA")
        if (found := connection.format_of(db)) == 1:
            from parlour.storage.migrations import upgrade

            upgrade(db, self.path)
        elif found == 0:
            with db:
                db.execute("BEGIN IMMEDIATE")
                if connection.format_of(db) == 0:
                    connection.create_tables(db)
        self.ready = True

    def _check(self, db: sqlite3.Connection) -> None:
        # It reads the whole file, so it waits until after the first prompt.
        if not self._checked and not self.in_memory:
            connection.check_structure(db, schema.TABLES)
            self._checked = True

    def _start_in_memory(self) -> None:
        self.in_memory = self.ready = True
        connection.create_tables(self._db)

    def _give_up(self, error: Exception) -> None:
        """Goes on in memory, with as much of the file as can still be read."""
        from parlour.storage.rescue import copy_readable

        file, whole = self._use(connection.connect(":memory:")), False
        self._start_in_memory()
        if not isinstance(error, Newer):
            whole = copy_readable(file, self._db)
            self.rescued = {game_id for (game_id,) in self._db.execute("SELECT id FROM games")}
        file.close()
        subject = f"The history file {self._name}"
        if connection.is_damage(error):
            fault = error if isinstance(error, Unusable) else f"is damaged ({_reason(error)})"
            cure = "`parlour export` saves what can be read; then move" if self.rescued else "move"
            told = (
                f"{subject} {fault}. It is left untouched; {cure} it away to start a new history."
            )
            self.problem = f"{told} You can play, but games are not being kept."
            self._refusal = None if whole and self.rescued else told
            return
        self.problem = (
            f"{subject} cannot be written ({_reason(error)}). You can play, but nothing is being "
            "kept; make room, or set PARLOUR_HOME to a folder that can be written."
        )
        with suppress(OSError):
            if not whole and self.path.stat().st_size:
                self._refusal = f"{subject} cannot be read ({_reason(error)})."


def _reason(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError | MemoryError):
        return "part of it is unreadable"
    return printable(str(getattr(error, "strerror", None) or error))[:200]
