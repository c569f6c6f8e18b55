"""Exactly one line in gamestat.txt for each finished game.

Finishing queues the line in the database. Before it is appended, the queue notes where in the file
it will stand; after a kill, that shows whether it got there.

A game finished in memory may still be unfinished in the history's file, which will offer it again.
So its place is noted in `gamestat.added` too: a receipt, without which it gets no line.
"""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from parlour.core.errors import ParlourError, Trouble
from parlour.core.words import printable
from parlour.storage import gamestat
from parlour.storage.database import BUSY_SECONDS
from parlour.storage.gamestat_text import MOST_PEGS
from parlour.storage.history import History

QUEUE = f"""
    SELECT * FROM outbox WHERE typeof(pegs) = 'integer' AND pegs BETWEEN 1 AND {MOST_PEGS}
    ORDER BY at IS NULL, rowid
"""
_one_thread = threading.Lock()


class Line(NamedTuple):
    game_id: str
    pegs: int
    at: object
    data: object


def deliver(history: History) -> str | None:
    """Appends the queued results. If it cannot, it returns the reason, and they stay queued."""
    try:
        if history.ready and history.read(QUEUE):
            with alone(history):
                _append(history, list(map(Line._make, history.read(QUEUE))))
    except (OSError, ParlourError) as error:
        reason = printable(str(getattr(error, "strerror", None) or error)).rstrip(".")
        later = "" if history.in_memory else " It is kept, and will be added at the next chance."
        path = printable(str(gamestat.own_file()))
        return f"A result could not be added to {path}: {reason}.{later}"
    return None


def catch_up() -> str | None:
    """The same, for a command that has no other use for the history."""
    with closing(History(create=False)) as history:
        return deliver(history)


@contextmanager
def alone(history: History) -> Iterator[None]:
    """Meanwhile no other thread or process adds to gamestat.txt. It does not nest."""
    with _one_thread, _one_process(history):
        yield


def waiting(lines: Sequence[Line]) -> list[Line]:
    """Those of the queued lines that are not in the file already."""
    path, receipts = gamestat.own_file(), _receipts()
    return [
        line
        for line in lines
        if not _stands(path, line.at, line.data) and line.game_id not in receipts
    ]


def _one_process(history: History) -> AbstractContextManager[object]:
    if history.in_memory:
        return nullcontext()
    try:
        from filelock import FileLock
    except ImportError:
        return nullcontext()  # in the browser, where each tab has its own files
    return FileLock(history.path.with_name("gamestat.lock"), timeout=BUSY_SECONDS)


def _append(history: History, queued: list[Line]) -> None:
    def note(query: str, values: Sequence[tuple[object, ...]]) -> None:
        query = f"{query} WHERE game_id = ?"
        history.write(lambda db: db.executemany(query, values), or_memory=False)

    path = gamestat.own_file()
    if lines := waiting(queued):
        places = gamestat.additions(path, [line.pegs for line in lines])
        placed = [(*place, line.game_id) for place, line in zip(places, lines, strict=True)]
        note("UPDATE outbox SET at = ?, bytes = ?", placed)
        try:
            with _receipted([place for place in placed if place[2] in history.rescued]):
                gamestat.append(path, b"".join(data for _, data in places))
        except (OSError, Trouble):
            # Otherwise the same number, typed there later by hand, would pass for ours.
            note("UPDATE outbox SET at = NULL, bytes = NULL", [(line.game_id,) for line in lines])
            raise
    note("DELETE FROM outbox", [(line.game_id,) for line in queued])


@contextmanager
def _receipted(placed: list[tuple[int, bytes, str]]) -> Iterator[None]:
    """Writes the receipts first, and takes them back if the lines cannot follow."""
    if not placed:
        yield
        return
    path = _receipts_file()
    text = "".join(f"{game_id}:{at}:{data.hex()}\n" for at, data, game_id in placed).encode()
    try:
        gamestat.append(path, text)
    except OSError as error:
        cure = "Resume the game and finish it again once the history can be written"
        raise Trouble(f"{error.strerror or error}. {cure}") from error
    try:
        yield
    except OSError:
        with suppress(OSError):
            os.truncate(path, path.stat().st_size - len(text))
        raise
    # An edit above a line would move it from its place, so its arrival is noted as well.
    with suppress(OSError):
        gamestat.append(path, "".join(f"{game_id}\n" for _, _, game_id in placed).encode())


def _receipts() -> set[str]:
    """The games whose lines arrived. A receipt that is a bare id was written after its line."""
    found = set()
    if _receipts_file().is_file():
        for receipt in _receipts_file().read_text("ascii", "replace").split():
            game_id, *place = receipt.split(":")
            with suppress(ValueError, IndexError):
                if not place or _stands(
                    gamestat.own_file(), int(place[0]), bytes.fromhex(place[1])
                ):
                    found.add(game_id)
    return found


def _receipts_file() -> Path:
    return gamestat.own_file().with_name("gamestat.added")


def _stands(path: Path, at: object, data: object) -> bool:
    if not isinstance(at, int) or not isinstance(data, bytes):
        return False
    return 0 <= at <= gamestat.MOST_BYTES and gamestat.holds(path, at, data)
