"""What is offered once a game has ended."""

from typing import TypedDict

from parlour.core.match import Match
from parlour.learning.lessons import next_lesson
from parlour.service.learning import LessonLink
from parlour.service.operations import Context, operation
from parlour.service.tickets import AboutGame, saved_match
from parlour.stats.improvement import what_improved


class Afterwards(TypedDict):
    improved: list[str]
    lesson: LessonLink | None
    challenge: dict[str, str] | None
    """The query with which a friend races this solution."""


@operation
def after_game(context: Context, request: AboutGame) -> Afterwards:
    match = saved_match(context, request["ticket"]).match
    record = match.record
    # A lesson is offered to whoever has just lost, and to nobody else.
    lost = match.view.outcome not in match.game.wins and match.view.players == 1
    lesson = next_lesson(context.history, match.game) if lost and not record.retry_of else None
    return {
        "improved": what_improved(context.history, record.id),
        "lesson": {"id": lesson.id, "title": lesson.title} if lesson else None,
        "challenge": _challenge(match),
    }


def _challenge(match: Match) -> dict[str, str] | None:
    view, race = match.view, match.game.race
    if not race or view.players > 1 or view.outcome not in match.game.wins:
        return None
    return dict(race.challenge(match.opening, match.moves))
