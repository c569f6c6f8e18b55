"""Every game with a move in it, as rows of the database."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from parlour import games
from parlour.core.errors import BadInput, ParlourError
from parlour.core.paths import data_folder
from parlour.core.record import Played, Record
from parlour.core.words import quoted
from parlour.storage.database import Database

FILE = "history.sqlite3"


class Stale(ParlourError):
    """The game has moved on somewhere else."""

    def __init__(self) -> None:
        super().__init__("This game has moved on in another window; here is how it stands now.")


class Standing(NamedTuple):
    """What lists and progress need of a game, stored so that they never replay it."""

    outcome: str | None
    score: int
    shown: int
    secret: bool
    resumable: bool
    played_out: bool


class Judged(NamedTuple):
    """What the coach has proved of a game."""

    par: int | None = None
    mistakes: int | None = None
    lost_at: int | None = None


class Stored(NamedTuple):
    record: Record
    revision: int
    par: int | None


_SAVE = """
    INSERT INTO games VALUES (
        :id, :revision, :now, :game, :options, :puzzle, :seed, :names, :started, :cursor, :seconds,
        :assisted, :retry_of, :floor, :outcome, :ended, :score, :shown, :secret, :resumable,
        NULL, NULL, NULL, :played_out, :restarted_from, :notes
    ) ON CONFLICT (id) DO UPDATE SET
        revision = :revision, touched = :now, cursor = :cursor, seconds = :seconds,
        played_out = :played_out, restarted_from = :restarted_from,
        assisted = assisted OR :assisted, outcome = :outcome, ended = coalesce(ended, :ended),
        score = :score, shown = :shown, secret = :secret, resumable = :resumable
"""
_JUDGE = """
    UPDATE games SET par = coalesce(?, par), mistakes = coalesce(?, mistakes),
        lost_at = coalesce(?, lost_at) WHERE id = ?
"""


@contextmanager
def readable() -> Iterator[None]:
    """For work on stored rows, which may be nonsense in a file that SQLite finds sound."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise BadInput(
            f"A game in the history file {data_folder() / FILE} is damaged, and is left untouched; "
            "restore the file from a backup, or move it away to start a new history."
        ) from error


class History(Database):
    def __init__(self, create: bool = True) -> None:
        super().__init__(data_folder() / FILE, create)

    def save(
        self,
        record: Record,
        revision: int,
        changed_from: int,
        standing: Standing,
        judged: Judged,
        owes_line: bool,
    ) -> None:
        """Takes a game from this revision to the next, or raises Stale.

        The line owed to gamestat.txt is queued in the same transaction, so no kill can part them.
        """
        now = time.time()
        row = vars(record) | standing._asdict() | {"revision": revision + 1, "now": now}
        row |= {"options": json.dumps(record.options), "names": json.dumps(record.names)}
        row |= {"game": record.game.name, "notes": json.dumps(record.notes)}
        row["ended"] = now if standing.outcome else None

        def work(db: sqlite3.Connection) -> None:
            stored = db.execute("SELECT revision FROM games WHERE id = ?", [record.id]).fetchone()
            if stored and stored[0] != revision:
                raise Stale
            first = changed_from if stored else 0
            db.execute(_SAVE, row)
            db.execute(_JUDGE, [*judged, record.id])
            db.execute("DELETE FROM moves WHERE game_id = ? AND number > ?", [record.id, first])
            moves = enumerate(record.moves[first:], first + 1)
            db.executemany(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                [(record.id, n, *move) for n, move in moves],
            )
            if owes_line:
                db.execute(
                    "INSERT INTO outbox VALUES (?, ?, NULL, NULL)", [record.id, standing.score]
                )

        self.write(work)

    def judge(self, game_id: str, judged: Judged) -> None:
        self.write(lambda db: db.execute(_JUDGE, [*judged, game_id]))

    def assist(self, game_id: str) -> None:
        query = "UPDATE games SET assisted = 1 WHERE id = ? AND outcome IS NULL"
        self.write(lambda db: db.execute(query, [game_id]))

    def revision(self, game_id: str) -> int | None:
        rows = self.read("SELECT revision FROM games WHERE id = ?", [game_id])
        return rows[0][0] if rows else None

    def load(self, game_id: str) -> Stored | None:
        def work(db: sqlite3.Connection) -> Stored | None:
            row = db.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
            moves = db.execute(
                "SELECT move, at FROM moves WHERE game_id = ? ORDER BY number", [game_id]
            )
            return row and Stored(
                _record(row, [Played(*m) for m in moves]), row["revision"], row["par"]
            )

        return self.snapshot(work)

    def find(self, start: str | None, resumable: bool = False) -> str:
        """The id that begins so or, given none, that of the game played last."""
        if start is None:
            query = "SELECT id FROM games WHERE resumable >= ? ORDER BY touched DESC LIMIT 1"
            if rows := self.read(query, [resumable]):
                return str(rows[0][0])
            which = "unfinished game" if resumable else "game yet"
            raise BadInput(f"There is no {which}; start one with `parlour letters`, for example.")
        wanted = ascii(start.strip().lower())[1:-1]
        rows = self.read("SELECT id FROM games WHERE instr(id, ?) = 1 LIMIT 2", [wanted])
        if len(rows) != 1 or not wanted:
            fault = "More than one game's id" if len(rows) > 1 else "No game's id"
            raise BadInput(f"{fault} starts with {quoted(start)}; `parlour history` lists them.")
        return str(rows[0][0])


def _record(row: Any, moves: list[Played]) -> Record:
    plain = ("puzzle", "seed", "id", "started", "cursor", "seconds", "retry_of", "floor")
    return Record(
        **{name: row[name] for name in plain},
        options=json.loads(row["options"]),
        names=tuple(json.loads(row["names"])),
        moves=moves,
        game=games.find(row["game"]),
        restarted_from=row["restarted_from"],
        notes=json.loads(row["notes"]),
        assisted=bool(row["assisted"]),
    )
