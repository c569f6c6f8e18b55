"""Practice at the prompt: one puzzle after another, with one answer to each."""

from parlour.core.errors import BadInput, ParlourError
from parlour.core.words import counted
from parlour.learning import practice
from parlour.learning.practice import Puzzle
from parlour.storage.history import History
from parlour.terminal.console import paint, say, warn
from parlour.terminal.display import show_remark
from parlour.terminal.keyboard import ask
from parlour.terminal.learn_prompt import (
    obey,
    refuse,
    show_feedback,
    show_help,
    show_position,
    what_to_type,
)
from parlour.terminal.waiting import thinking

_MEANINGS = {
    "hint": "show the answer; the puzzle then counts as missed",
    "quit": "leave; your answers are kept",
}


def solve_puzzles(history: History, game: str | None) -> None:
    """Goes on until the player leaves."""
    due = len(practice.due_cards(history, game))
    start = f"{counted(due, 'puzzle')} due, then" if due else "Nothing is due, so here are"
    say(
        f"{start} fresh puzzles. Each takes one move.",
        "Other words: help, quit, and hint, which shows the answer and counts as a miss.",
    )
    while True:
        puzzle, problem = (
            Puzzle.shown(history, practice.next_showing(history, game)),
            history.problem,
        )
        say("", f"{paint(puzzle.game.title, 'bold')}. {puzzle.origin}.")
        show_position(puzzle.match, whole=True)
        show_remark(puzzle.question)
        if note := practice.keep_answer(history, puzzle, _judge(puzzle, _ask_move(puzzle))):
            say(note)
        warn(history.problem if history.problem != problem else None)


def _ask_move(puzzle: Puzzle) -> str | None:
    """A legal move, or None if the player asks for the answer."""
    match, text = puzzle.match, puzzle.game.text

    def explain() -> None:
        show_remark(puzzle.question)
        show_help(match, what_to_type(match), _MEANINGS)

    while True:
        try:
            entries = text.entries(ask("Your move"), match.view)
            if len(entries) > 1:
                raise BadInput("A puzzle takes one move, so give one entry.")
            if entries in (["hint"], ["plan"]):
                return None
            if entries == ["undo"]:
                raise BadInput("There is nothing to undo: a puzzle takes one move.")
            if entries and not obey(match, entries[0], explain):
                return puzzle.read(entries[0])
        except ParlourError as error:
            refuse(error)


def _judge(puzzle: Puzzle, move: str | None) -> bool | None:
    """Gives the verdict, and returns whether the move was right, if that is settled."""
    if move:
        with thinking(instant=puzzle.match.is_instant) as budget:
            feedback = puzzle.check(move, budget)
        show_feedback(feedback)
        if feedback.state != "wrong":
            return practice.is_right(feedback)
    with thinking(instant=puzzle.match.is_instant) as budget:
        solution = puzzle.solution(budget)
    show_remark(solution)
    return False
