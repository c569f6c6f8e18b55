"""Export and import: everything of the player's in one file, and merging such a file in."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from parlour.core.errors import BadInput, Trouble
from parlour.core.words import counted, listed
from parlour.storage import export_file, gamestat, learning, outbox, results
from parlour.storage.export_file import LIMITS, MOST_BYTES, Contents, unpack
from parlour.storage.history import History
from parlour.storage.merge_games import merge_games, sound_games

__all__ = ["MOST_BYTES", "SUFFIX", "Merged", "export", "merge", "take_in"]

SUFFIX = ".parlour"

Warn = Callable[[str], object]


class Merged(NamedTuple):
    """What an import brought that was not here."""

    games: int
    advanced: int
    forked: int
    results: int
    lessons: int
    cards: int
    settings: int
    undelivered: str | None = None
    """Why its results have not reached gamestat.txt yet."""

    def summary(self) -> str:
        parts = [
            self.games and counted(self.games, "game"),
            self.advanced and f"further moves in {counted(self.advanced, 'game')}",
            self.results and f"{counted(self.results, 'result')} for gamestat.txt",
            self.lessons and f"progress in {counted(self.lessons, 'lesson')}",
            self.cards and counted(self.cards, "practice puzzle"),
            self.settings and counted(self.settings, "setting"),
        ]
        if not any(parts):
            return "Nothing new: you have all the games and results of that file already."
        forked = f" {counted(self.forked, 'game')} had gone another way here; both ways are kept."
        return f"Imported {listed(filter(None, parts), 'and')}.{forked if self.forked else ''}"


def export(history: History, warn: Warn | None = None) -> bytes:
    """What is damaged is left out, and named to `warn`."""
    told: list[str] = []
    history.check()
    if not history.rescued:
        history.require()

    def work(db: sqlite3.Connection) -> Contents:
        told.clear()
        looked = db.execute("SELECT game_id FROM looked_through WHERE typeof(game_id) = 'text'")
        return Contents(
            looked_through=[game_id for (game_id,) in looked],
            games=list(sound_games(db, told.append)),
            results=_own_results(db, told.append),
            lessons=learning.get_lessons(db),
            cards=learning.get_cards(db),
            settings=learning.get_settings(db),
        )

    with _gamestat_held(history):
        contents = history.write(work)
    data, fits = export_file.pack(contents)
    if not fits:
        told.append(f"The file holds everything, but it is over an import's limit of {LIMITS}.")
    if warn:
        for warning in told:
            warn(warning)
    return data


def merge(history: History, data: bytes) -> Merged:
    """Imports all of a file or, with BadInput or Trouble, none of it."""
    return take_in(history, unpack(data))


def take_in(history: History, theirs: Contents) -> Merged:
    """The second half of `merge`, for a file that was unpacked elsewhere."""

    def work(db: sqlite3.Connection) -> Merged:
        games = merge_games(db, theirs.games)
        lines = results.merge(db, _own_results(db, lambda _: None), theirs.results)
        return Merged(*games[:3], lines, *_merge_learning(db, theirs, games.ids))

    history.check()
    if history.in_memory:
        raise Trouble(
            f"Nothing was imported. {history.problem or 'There is no history to add to.'}"
        )
    with _gamestat_held(history):
        merged = history.write(work, or_memory=False)
    return merged._replace(undelivered=outbox.deliver(history))


@contextmanager
def _gamestat_held(history: History) -> Iterator[None]:
    """No line may move from the queue to the file while the two are being read."""
    with ExitStack() as held:
        try:
            held.enter_context(outbox.alone(history))
        except TimeoutError as error:
            raise Trouble("Another program holds gamestat.txt locked. Try again.") from error
        except OSError:
            pass  # in a folder that cannot be written, nobody is adding lines either
        yield


def _own_results(db: sqlite3.Connection, warn: Warn) -> list[results.Line]:
    """Those in the file, and those that wait for it."""
    try:
        queued = outbox.waiting(list(map(outbox.Line._make, db.execute(outbox.QUEUE))))
        tally = gamestat.read_own()
    except (BadInput, OSError) as error:
        warn(f"{error} Results that were typed into it may be left out.")
        return results.stored(db)
    for warning in tally.warnings:
        warn(f"gamestat.txt: {warning}")
    return results.named(db, [*tally.results, *(line.pegs for line in queued)])


def _merge_learning(
    db: sqlite3.Connection, theirs: Contents, ids: dict[str, str]
) -> tuple[int, int, int]:
    """Lessons only advance. Of a card or a setting, the copy that was touched later stands."""
    lessons = sum(learning.advance_lesson(db, *lesson) for lesson in theirs.lessons.items())
    touched = {card.id: card.touched for card in learning.get_cards(db)}
    cards = [card for card in theirs.cards if card.touched > touched.get(card.id, -1)]
    for card in cards:
        learning.put_card(
            db, card._replace(from_game=ids.get(card.from_game or "", card.from_game))
        )
    looked = [(ids[game_id],) for game_id in theirs.looked_through if game_id in ids]
    db.executemany("INSERT OR IGNORE INTO looked_through VALUES (?)", looked)
    touched = {key: kept.touched for key, kept in learning.get_settings(db).items()}
    settings = [(k, new) for k, new in theirs.settings.items() if new.touched > touched.get(k, -1)]
    for key, new in settings:
        learning.put_setting(db, key, new)
    return lessons, len(cards), len(settings)
