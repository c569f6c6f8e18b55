"""Chooses the one thing that home suggests doing now."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from parlour.core.spec import GameSpec
from parlour.core.words import counted
from parlour.learning import practice
from parlour.learning.cards import can_be_shown
from parlour.learning.daily import Daily
from parlour.learning.lessons import Standing, standings
from parlour.storage import listing
from parlour.storage.history import History

_RECENT_GAMES = 50


class Suggestion(NamedTuple):
    kind: Literal["lesson", "practice", "daily"]
    title: str
    text: str
    game: GameSpec | None = None
    lesson: str | None = None


def next_step(history: History, today: Sequence[Daily]) -> Suggestion:
    """A lesson under way, practice that is due, the next lesson, today's puzzle, fresh puzzles."""
    course = standings(history)
    if begun := next((each for each in course if each.under_way), None):
        place = f"task {begun.resume_at} of {len(begun.lesson.tasks)}"
        return _lesson(begun, f"{begun.game.title} lesson: go on at {place}.")
    if any(map(can_be_shown, due := practice.due_cards(history))):
        text = f"{counted(len(due), 'position')} to try again."
        return Suggestion("practice", "Practise your mistakes", text)
    if wanted := _wanted_lesson(history, course):
        own = [each for each in course if each.game is wanted.game]
        place = f"Lesson {own.index(wanted) + 1} of {len(own)} in {wanted.game.title}"
        return _lesson(wanted, f"{place}.")
    if waiting := next((each for each in today if each.state in ("new", "begun")), None):
        game = waiting.game
        return Suggestion("daily", f"Today's {game.title}", f"{game.daily.label}.", game)
    return Suggestion("practice", "Fresh puzzles", "They get harder as you succeed.")


def _wanted_lesson(history: History, course: list[Standing]) -> Standing | None:
    """The next lesson of the game that the player is busy with.

    Whoever has lately won a game unaided, and never took its lessons, is not pressed to.
    """
    recent = listing.latest(history, _RECENT_GAMES, resumable=False)
    learning = {each.game.name for each in course if each.done}
    known = {each["game"] for each in recent if each["won"] and not each["assisted"]} - learning
    last_busy = {each.game.name: each.done_at or 0 for each in sorted(course, key=_done_at)}
    if recent and not recent[0]["damaged"] and (row := history.row(recent[0]["id"])):
        last_busy[row.game] = max(last_busy.get(row.game, 0), row.touched)
    left = [s for s in course if not (s.done or s.lesson.mathematics or s.game.name in known)]
    return max(left, key=lambda each: last_busy[each.game.name], default=None)


def _done_at(standing: Standing) -> float:
    return standing.done_at or 0


def _lesson(standing: Standing, text: str) -> Suggestion:
    return Suggestion("lesson", standing.lesson.title, text, standing.game, standing.lesson.id)
