"""The commands `learn` and `practice`."""

import json
from collections.abc import Callable
from contextlib import closing
from itertools import groupby

import click

from parlour.learning import lessons
from parlour.storage.history import History
from parlour.terminal import stored
from parlour.terminal.arguments import as_json
from parlour.terminal.console import emit, fits, fold, paint, say, warn, width
from parlour.terminal.learn_prompt import Leave
from parlour.terminal.waiting import INTERRUPTED, thinking

_COLLECTING_SECONDS = 2


@click.command()
@click.argument("lesson", metavar="[LESSON]", required=False)
@as_json
def learn(lesson: str | None, as_json: bool) -> int:
    """List the lessons, or play one."""
    if lesson is not None:
        lessons.find_lesson(lesson)
    history = _history(playing=lesson is not None and not as_json)
    if lesson is not None and not as_json:
        from parlour.terminal.learn_lesson import take_lessons

        return _until_left(history, lambda: take_lessons(history, lesson))
    listed = lessons.standings(history) if lesson is None else [lessons.standing(history, lesson)]
    if as_json:
        emit(json.dumps(list(map(_lesson_facts, listed))))
    else:
        _show_lessons(listed)
    return 0


@click.command()
@click.argument("game", metavar="[GAME]", required=False)
@as_json
def practice(game: str | None, as_json: bool) -> int:
    """Solve puzzles made from your mistakes, then fresh ones."""
    from parlour.learning import mistakes
    from parlour.learning.practice import due_facts, practised
    from parlour.terminal.learn_practice import solve_puzzles

    practised(game)
    history = _history(playing=not as_json)

    def collect() -> None:
        with thinking(instant=True) as budget:
            waiting = mistakes.collect(history, _COLLECTING_SECONDS)
            mistakes.keep(history, mistakes.search(waiting, budget))

    def play() -> None:
        collect()
        solve_puzzles(history, game)

    if not as_json:
        return _until_left(history, play)
    collect()
    emit(json.dumps(due_facts(history, game)))
    return 0


def _history(playing: bool) -> History:
    """Play goes on without a usable file, but a list would be false, so that is refused."""
    if not playing:
        return stored.history()
    return click.get_current_context().with_resource(closing(History()))


def _until_left(history: History, play: Callable[[], None]) -> int:
    warn(history.problem)
    status = 0
    try:
        play()
    except Leave:
        pass
    except (EOFError, KeyboardInterrupt) as leaving:
        say("")
        status = INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0
    say("Goodbye, and thank you for playing.")
    return status


def _lesson_facts(standing: lessons.Standing) -> dict[str, object]:
    game, lesson = standing.game, standing.lesson
    return {"id": lesson.id, "game": game.name, "title": lesson.title, "done": standing.done}


def _show_lessons(listed: list[lessons.Standing]) -> None:
    margin = max((len(each.lesson.id) for each in listed), default=0)
    narrow = not all(fits(f"  [ ] {'':{margin}}  {_titled(each)}") for each in listed)
    for game, course in groupby(listed, lambda each: each.game.title):
        say(paint(game, "bold"))
        for each in course:
            start = f"  {paint('[x]', 'green') if each.done else '[ ]'} "
            if narrow:
                say(start + each.lesson.id, *fold(_titled(each), width(), " " * 6, " " * 6))
            else:
                say(f"{start}{each.lesson.id:{margin}}  {_titled(each)}")
        say("")
    left = [each for each in listed if not each.done]
    if left:
        first = min(left, key=lambda each: (not each.under_way, each.lesson.mathematics))
        say(f"To take a lesson, give its name: parlour learn {first.lesson.id}")
    else:
        say("Every lesson is done. `parlour practice` keeps them fresh.")


def _titled(standing: lessons.Standing) -> str:
    lesson = standing.lesson
    begun = f" ({standing.tasks_done} of {len(lesson.tasks)} tasks done)"
    return lesson.title + (begun if standing.under_way else "")
