"""Exactly one line in gamestat.txt for each finished game.

Finishing queues the line in the database. Before it is appended, the queue notes where in the file
it will stand; after a kill, that shows whether it got there.
"""

import threading
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from typing import Any

from parlour.core.errors import ParlourError
from parlour.storage import gamestat
from parlour.storage.database import BUSY_SECONDS
from parlour.storage.history import History

_QUEUE = "SELECT * FROM outbox ORDER BY at IS NULL, rowid"
_one_thread = threading.Lock()


def deliver(history: History) -> str | None:
    """Appends the queued results. If it cannot, it returns the reason, and they stay queued."""
    try:
        if history.ready and history.read(_QUEUE):
            with _one_thread, _one_process(history):
                for line in history.read(_QUEUE):
                    _append(history, line)
    except (OSError, ParlourError) as error:
        reason = str(getattr(error, "strerror", None) or error).rstrip(".")
        later = "" if history.in_memory else " It is kept, and will be added at the next chance."
        return f"A result could not be added to {gamestat.own_file()}: {reason}.{later}"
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
    receipts = path.with_name("gamestat.added")

    def note(query: str, *values: object) -> None:
        query = f"{query} WHERE game_id = ?"
        history.write(lambda db: db.execute(query, [*values, line["game_id"]]), or_memory=False)

    arrived = line["at"] is not None and gamestat.holds(path, line["at"], line["bytes"])
    if receipts.is_file():
        arrived |= line["game_id"].encode() in receipts.read_bytes().split()
    if not arrived:
        at, addition = gamestat.addition(path, line["pegs"])
        note("UPDATE outbox SET at = ?, bytes = ?", at, addition)
        try:
            gamestat.append(path, addition)
        except OSError:
            # Otherwise the same number, typed there later by hand, would pass for ours.
            note("UPDATE outbox SET at = NULL, bytes = NULL")
            raise
        if history.in_memory:
            # The file that we cannot write may hold this game as unfinished, and offer it again.
            with suppress(OSError):
                gamestat.append(receipts, f"{line['game_id']}\n".encode())
    note("DELETE FROM outbox")
