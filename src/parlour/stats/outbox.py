"""Exactly one line in gamestat.txt for each finished game.

Finishing queues the line in the database. Before it is appended, the queue notes where in the file
it will stand; after a kill, that shows whether it got there.
"""

import threading
from contextlib import AbstractContextManager, closing, nullcontext
from typing import Any

from parlour.errors import ParlourError
from parlour.stats import gamestat
from parlour.stats.database import BUSY_SECONDS
from parlour.stats.history import History

_QUEUE = "SELECT * FROM outbox ORDER BY at IS NULL, rowid"
_one_thread = threading.Lock()


def deliver(history: History) -> str | None:
    """Appends the queued results. If it cannot, it returns the reason, and they stay queued."""
    try:
        if history.read(_QUEUE):
            with _one_thread, _one_process(history):
                for line in history.read(_QUEUE):
                    _append(history, line)
    except (OSError, ParlourError) as error:
        reason = str(getattr(error, "strerror", None) or error).rstrip(".")
        later = "" if history.in_memory else " It is kept, and will be added at the next chance."
        return f"A result could not be added to {gamestat.own_file()} ({reason}).{later}"
    return None


def catch_up() -> str | None:
    """The same, for a command that has no other use for the history."""
    with closing(History(create=False)) as history:
        return deliver(history)


def _one_process(history: History) -> AbstractContextManager[object]:
    if history.in_memory:
        return nullcontext()
    from filelock import FileLock

    return FileLock(history.path.with_name("gamestat.lock"), timeout=2 * BUSY_SECONDS)


def _append(history: History, line: Any) -> None:
    path = gamestat.own_file()

    def note(query: str, *values: object) -> None:
        query = f"{query} WHERE game_id = ?"
        history.write(lambda db: db.execute(query, [*values, line["game_id"]]), or_memory=False)

    if line["at"] is None or not gamestat.holds(path, line["at"], line["bytes"]):
        at, addition = gamestat.addition(path, line["pegs"])
        note("UPDATE outbox SET at = ?, bytes = ?", at, addition)
        try:
            gamestat.append(path, addition)
        except OSError:
            # Otherwise the same number, typed there later by hand, would pass for ours.
            note("UPDATE outbox SET at = NULL, bytes = NULL")
            raise
    note("DELETE FROM outbox")
