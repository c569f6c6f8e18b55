"""Firsts and personal bests: what a game's end says has improved, and what home remembers."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, islice, tee
from typing import TypedDict

from parlour.core.text import Measure
from parlour.games import GAMES
from parlour.stats.progress import COUNTED, ended_games, result_of
from parlour.stats.series import RECENT, figure, is_better, mean, single
from parlour.storage import rows
from parlour.storage.history import History
from parlour.storage.listing import kind_of
from parlour.storage.rows import Row

MOST_SENTENCES = 3
_FEWEST_TO_AVERAGE = 3


class Milestone(TypedDict):
    code: str
    """`first_win`, `first_unaided_win` or `best`."""
    game: str
    game_id: str
    text: str
    """Such as "Letters, 3x3 easy: personal best, time 9.88 s"."""
    day: str
    """The local date, in ISO 8601."""


def what_improved(history: History, game_id: str) -> list[str]:
    """What an ended game did better than those that ended before it, the greatest news first.

    Earlier games are read last first, and only until one of them settles the question.
    """

    def work(db: sqlite3.Connection) -> list[str]:
        with suppress(rows.Damaged):
            row = rows.get(db, game_id)
            if row and row.outcome and not row.retry_of:
                return list(islice(chain(_firsts(db, row), _gains(db, row)), MOST_SENTENCES))
        return []

    return history.snapshot(work)


def milestones(history: History) -> list[Milestone]:
    """Each game's first wins, and the personal bests that stand, latest first.

    A personal best is made without help, and beats an earlier game of the same kind.
    """
    found: dict[tuple[str, ...], tuple[Row, str]] = {}
    bests: dict[tuple[str, ...], float] = {}
    for row in ended_games(history):
        game = GAMES[row.game]
        if row.outcome in game.wins:
            found.setdefault(("first_win", row.game), (row, f"{game.title}: first win"))
            if not row.assisted:
                text = f"{game.title}: first win without help"
                found.setdefault(("first_unaided_win", row.game), (row, text))
        if row.assisted:
            continue
        kind = kind_of(row.game, row.options)
        for measure, value in _figures(row):
            key = ("best", row.game, kind.code, measure.code)
            if is_better(measure, value, bests.setdefault(key, value)):
                bests[key] = value
                best = f"{measure.name.lower()} {single(measure, value)}"
                found[key] = (row, f"{game.title}, {kind.words}: personal best, {best}")
    latest_first = sorted(found.items(), key=lambda item: -(item[1][0].ended_order or 0))
    return [
        Milestone(code=code, game=row.game, game_id=row.id, text=text, day=_day(row))
        for (code, *_), (row, text) in latest_first
        if code != "first_win" or row.assisted
    ]


def _firsts(db: sqlite3.Connection, row: Row) -> Iterator[str]:
    game, kind = GAMES[row.game], kind_of(row.game, row.options)
    if row.outcome not in game.wins:
        return
    won = f"outcome IN ({', '.join('?' * len(game.wins))})"

    def won_before(condition: str, of_its_kind: bool = False) -> bool:
        # In no order, so that SQLite can stop at the first.
        return any(_earlier(db, row, f"{won} AND {condition}", [*game.wins], of_its_kind))

    unaided = "" if row.assisted else " without help"
    as_helped = "TRUE" if row.assisted else "NOT assisted"
    if not won_before("TRUE"):
        yield f"Your first win at {game.title}{unaided and ', and' + unaided}."
    elif not won_before(as_helped):
        yield f"Your first win at {game.title} without help."
    elif not won_before(as_helped, of_its_kind=True):
        yield f"Your first win of this kind{unaided}: {kind.words}."


def _gains(db: sqlite3.Connection, row: Row) -> Iterator[str]:
    """Personal bests, then figures that beat the recent average, among games of its group."""
    figures, averages = list(_figures(row)), []
    last_first = "assisted = ? ORDER BY ended_order DESC"
    group = map(result_of, _earlier(db, row, last_first, [row.assisted], of_its_kind=True))
    for (measure, value), results in zip(figures, tee(group, len(figures)), strict=True):
        earlier = (old for old in map(measure.of, results) if old is not None)
        recent, now = list(islice(earlier, RECENT)), single(measure, value)
        beaten = None if row.assisted else _best_beaten(measure, value, chain(recent, earlier))
        if beaten is not None:
            yield f"A personal best. {measure.name}: {now}, beating {single(measure, beaten)}."
        elif len(recent) >= _FEWEST_TO_AVERAGE and is_better(measure, value, mean(recent)):
            usual, helped = figure(measure, mean(recent)), " with help" if row.assisted else ""
            if usual != figure(measure, value):
                averages.append(
                    f"{measure.name}: {now}, better than your average of {usual} "
                    f"in the last {len(recent)} such games{helped}."
                )
    yield from averages


def _best_beaten(measure: Measure, value: float, earlier: Iterator[float]) -> float | None:
    """The best of the earlier figures, if there are some and this one beats them all."""
    best = None
    for old in earlier:
        if not is_better(measure, value, old):
            return None
        if best is None or is_better(measure, old, best):
            best = old
    return best


def _figures(row: Row) -> Iterator[tuple[Measure, float]]:
    """A game's figures that can be bettered, which a share of wins cannot."""
    result = result_of(row)
    for measure in GAMES[row.game].text.MEASURES:
        if not measure.rate and (value := measure.of(result)) is not None:
            yield measure, value


def _earlier(
    db: sqlite3.Connection, row: Row, condition: str, values: list[object], of_its_kind: bool
) -> Iterator[Row]:
    """The sound games of the same game that ended before this one."""
    query = f"""
        SELECT rowid, options FROM games WHERE {COUNTED} AND game = ? AND ended_order < ?
        AND {condition}
    """
    code = kind_of(row.game, row.options).code
    wanted: dict[object, bool] = {}
    for rowid, options in db.execute(query, [row.game, row.ended_order, *values]):
        if wanted.get(options, True):
            stored = db.execute("SELECT * FROM games WHERE rowid = ?", [rowid]).fetchone()
            if stored and rows.is_sound(stored):
                wanted[options] = not of_its_kind or kind_of(row.game, options).code == code
                if wanted[options]:
                    yield Row._make(stored[:-1])


def _day(row: Row) -> str:
    return date.fromtimestamp(row.ended or row.started).isoformat()
