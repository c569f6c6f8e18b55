"""Practice puzzles. A request names its puzzle, so nothing is kept between two."""

from functools import partial
from typing import TypedDict

from parlour.core.marks import Remark
from parlour.core.teacher import Feedback
from parlour.learning import mistakes, practice
from parlour.learning.attempt import rules_of
from parlour.learning.practice import Puzzle, Showing
from parlour.service.coaching import Judgement, judgement
from parlour.service.frames import Caption, Frame, caption, frame
from parlour.service.learning import checked_seed
from parlour.service.operations import Context, Search, operation, searched
from parlour.storage.learning import Card

_COLLECTING_SECONDS = 0.3


class PracticeChoice(TypedDict):
    game: str | None


class PuzzleName(TypedDict):
    """A Showing."""

    game: str
    seed: str
    card: str | None
    level: int


class ShownPuzzle(TypedDict):
    name: PuzzleName
    frame: Frame
    rules: list[str]
    origin: str
    question: Caption
    due: int


class AboutPuzzle(PracticeChoice):
    name: PuzzleName


class PuzzleAnswer(AboutPuzzle):
    move: str | None
    """None asks for the solution, which counts as a miss."""


class PuzzleVerdict(Judgement):
    sequel: str
    """What follows from a first answer, such as when the puzzle comes back."""
    due: int


@operation
def next_puzzle(
    context: Context, request: PracticeChoice
) -> ShownPuzzle | Search[dict[str, list[Card]], ShownPuzzle]:
    history, game = context.history, request["game"]
    practice.practised(game)

    def reply(found: dict[str, list[Card]]) -> ShownPuzzle:
        mistakes.keep(history, found)
        return _shown(context, practice.next_showing(history, game), game)

    waiting = mistakes.collect(history, _COLLECTING_SECONDS)
    return searched(partial(mistakes.search, waiting), reply, instant=not waiting)


@operation
def open_puzzle(context: Context, request: AboutPuzzle) -> ShownPuzzle:
    return _shown(context, _showing(request["name"]), request["game"])


@operation
def answer_puzzle(
    context: Context, request: PuzzleAnswer
) -> PuzzleVerdict | Search[Feedback, PuzzleVerdict] | Search[Remark, PuzzleVerdict]:
    puzzle = Puzzle.shown(context.history, _showing(request["name"]))

    def verdict(feedback: Feedback, right: bool | None) -> PuzzleVerdict:
        sequel = practice.keep_answer(context.history, puzzle, right)
        due = len(practice.due_cards(context.history, request["game"]))
        return {**judgement(feedback), "sequel": sequel, "due": due}

    def judged(feedback: Feedback) -> PuzzleVerdict:
        return verdict(feedback, practice.is_right(feedback))

    def given_away(solution: Remark) -> PuzzleVerdict:
        return verdict(Feedback("going", *solution), False)

    if request["move"] is None:
        return searched(puzzle.solution, given_away, puzzle.match.is_instant)
    work = partial(puzzle.check, puzzle.read(request["move"]))
    return searched(work, judged, puzzle.match.is_instant)


def _showing(name: PuzzleName) -> Showing:
    return Showing(name["game"], checked_seed(name["seed"]), name["card"], name["level"])


def _shown(context: Context, showing: Showing, chosen_game: str | None) -> ShownPuzzle:
    puzzle = Puzzle.shown(context.history, showing)
    game, seed, card, level = showing
    return {
        "name": {"game": game, "seed": seed, "card": card, "level": level},
        "frame": frame(puzzle.match),
        "rules": rules_of(puzzle.match),
        "origin": puzzle.origin,
        "question": caption(puzzle.question),
        "due": len(practice.due_cards(context.history, chosen_game)),
    }
