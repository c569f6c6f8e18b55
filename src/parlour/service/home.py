"""All that home shows of the player. What it shows of the games is in the catalog."""

from datetime import date, datetime, time, timedelta
from typing import Literal, TypedDict

from parlour.core.words import capital
from parlour.learning import daily, mistakes
from parlour.learning.next_step import Suggestion, next_step
from parlour.service.learning import ListedLesson, listed_lessons
from parlour.service.operations import Context, Nothing, operation
from parlour.stats.improvement import Milestone, milestones
from parlour.storage import listing
from parlour.storage.listing import Listed

MOST_UNFINISHED = 3
MOST_MILESTONES = 4
_COLLECTING_SECONDS = 0.03


class NextStep(TypedDict):
    title: str
    text: str
    route: str
    query: dict[str, str]


class TodaysPuzzle(TypedDict):
    game: str
    state: Literal["new", "begun", "lost", "won"]
    id: str | None
    """Of the game to see or to continue."""
    result: str | None


class Home(TypedDict):
    next_step: NextStep
    today: list[TodaysPuzzle]
    run_of_days: int
    to_paste: str | None
    seconds_to_midnight: float
    unfinished: list[Listed]
    lessons: list[ListedLesson]


class Milestones(TypedDict):
    milestones: list[Milestone]


@operation
def home(context: Context, request: Nothing) -> Home:
    history, day = context.history, date.today()
    mistakes.collect(history, _COLLECTING_SECONDS)
    puzzles, run = daily.puzzles_of(history, day), daily.run_of_days(history, day)
    results = [daily.result(history, each) for each in puzzles]
    lines = [(each.game.title, said) for each, said in zip(puzzles, results, strict=True) if said]
    midnight = datetime.combine(day + timedelta(days=1), time())
    return {
        "next_step": _linked(next_step(history, puzzles), puzzles),
        "today": list(map(_todays, puzzles, results)),
        "run_of_days": run,
        "to_paste": daily.to_paste(day, dict(lines), run) if lines else None,
        "seconds_to_midnight": midnight.timestamp() - datetime.now().timestamp(),
        "unfinished": listing.latest(history, MOST_UNFINISHED, resumable=True),
        "lessons": listed_lessons(history),
    }


@operation
def latest_milestones(context: Context, request: Nothing) -> Milestones:
    """Apart from `home`, which should not wait while a long history is read through."""
    return {"milestones": milestones(context.history)[:MOST_MILESTONES]}


def _linked(step: Suggestion, today: list[daily.Daily]) -> NextStep:
    route, query = "practice", {}
    if step.lesson:
        route, query = "learn", {"lesson": step.lesson}
    elif step.game:
        begun = next(each.played for each in today if each.game is step.game)
        afresh = {**step.game.daily.options, "daily": "1"}
        route, query = step.game.name, {"game": begun["id"]} if begun else afresh
    return {"title": step.title, "text": step.text, "route": route, "query": query}


def _todays(puzzle: daily.Daily, result: str | None) -> TodaysPuzzle:
    if puzzle.played and puzzle.state == "lost":
        result = f"played: {puzzle.played['outcome']}"
    return {
        "game": puzzle.game.name,
        "state": puzzle.state,
        "id": puzzle.played["id"] if puzzle.played else None,
        "result": capital(result) if result else None,
    }
