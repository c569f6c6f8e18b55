"""Going through an ended game: its verdicts and reasons, its positions, and better lines."""

from functools import partial
from typing import Literal, TypedDict

from parlour.core import review as reviews
from parlour.core.coach import Budget
from parlour.core.errors import BadInput
from parlour.core.match import Match
from parlour.core.review import Review
from parlour.core.teacher import Explanation, Note, Step
from parlour.service.frames import Caption, Frame, caption, frame
from parlour.service.operations import Context, Search, operation, searched
from parlour.service.tickets import AboutGame, saved_match

FIRST_LOOK_SECONDS = 0.06
"""For each move of a first look, which is shown while the thorough review is worked out."""
_LONGEST_LINE = 500


class ReviewRequest(AboutGame):
    thorough: bool


class ReviewedMove(Caption):
    ply: int
    number: int
    mistake: bool


class GraphPoint(TypedDict):
    value: float
    label: str


class BetterLine(TypedDict):
    label: str
    moves: list[str]
    ending: Caption


class ReviewNote(Caption):
    first: int
    last: int
    kind: Literal["stage", "mistake", "slight", "luck"]
    title: str
    lines: list[BetterLine]


class Account(TypedDict):
    """One way of telling a player's game."""

    label: str
    summary: str
    notes: list[ReviewNote]
    opening_note: int | None


class PlayerReview(TypedDict):
    moves: list[ReviewedMove]
    graph: list[GraphPoint]
    """How the player stood at the start, and after each move."""
    accounts: list[Account]
    """With the teacher's reasons first, if there are any; then against the best play."""


class Reviewed(TypedDict):
    measure: str
    players: list[PlayerReview]
    settled: bool
    """False if a thorough review may find more."""


class Moment(AboutGame):
    ply: int


class LineRequest(AboutGame):
    number: int
    player: int
    moves: list[str]


class LineFrames(TypedDict):
    frames: list[Frame]
    """Before the line, and after each of its moves."""


@operation
def review(
    context: Context, request: ReviewRequest
) -> Reviewed | Search[tuple[Review, int | None], Reviewed]:
    saved = saved_match(context, request["ticket"])
    if not saved.match.view.outcome:
        # Opening a link must change nothing, and a review before the end counts as help.
        raise BadInput("A game can be reviewed here once it has ended.")
    match = saved.consult()

    def reply(result: tuple[Review, int | None]) -> Reviewed:
        found, par = result
        saved.keep_review(found, par)
        return {
            "measure": match.coach.MEASURE,
            "players": [_of_player(match, found, seat + 1) for seat in range(found.players)],
            "settled": found.exact or request["thorough"],
        }

    work = partial(_review, match, request["thorough"], saved.par)
    return searched(work, reply, match.is_instant)


@operation
def past_frame(context: Context, request: Moment) -> Frame:
    match = saved_match(context, request["ticket"]).match
    return frame(match, match.view_at(min(max(request["ply"], 0), match.record.cursor)))


@operation
def line_frames(context: Context, request: LineRequest) -> LineFrames:
    """What other moves would have led to, from just before one of a player's own."""
    played = saved_match(context, request["ticket"]).match
    if not played.view.outcome:
        raise BadInput("Other lines are shown once the game has ended.")
    match = Match(reviews.retry(played, request["number"], request["player"]))
    frames = [frame(match)]
    for move in request["moves"][:_LONGEST_LINE]:
        match.play(move)
        frames.append(frame(match))
    return {"frames": frames}


def _review(
    match: Match, thorough: bool, par: int | None, budget: Budget
) -> tuple[Review, int | None]:
    if not thorough and not match.is_instant:
        budget = budget.renewed(FIRST_LOOK_SECONDS)
    found = reviews.explained(match, reviews.review(match, budget), budget)
    return found, par or (match.par(budget.renewed(budget.seconds)) if found.exact else None)


def _of_player(match: Match, found: Review, player: int) -> PlayerReview:
    steps = found.steps_of(player)
    values = [step.verdict.before for step in steps[:1]] + [step.verdict.after for step in steps]
    accounts = [_account("Against best play", found.against_best(player))]
    if reasons := found.reasons.get(player):
        accounts.insert(0, _account("Reasons", reasons))
    return {
        "moves": list(map(_move, steps)),
        "graph": [{"value": value, "label": match.coach.figure(value)} for value in values],
        "accounts": accounts,
    }


def _move(step: Step) -> ReviewedMove:
    return {
        "ply": step.ply,
        "number": step.number,
        "mistake": bool(step.verdict.better),
        "text": reviews.step_text(step),
        "marks": reviews.step_marks(step),
    }


def _account(label: str, told: Explanation) -> Account:
    notes = list(map(_note, told.notes))
    return Account(label=label, summary=told.summary, notes=notes, opening_note=told.opening_note)


def _note(note: Note) -> ReviewNote:
    return {
        "first": note.first,
        "last": note.last,
        "kind": note.kind,
        "title": note.title,
        "text": note.text,
        "marks": note.marks,
        "lines": [
            {"label": label, "moves": list(moves), "ending": caption(ending)}
            for label, moves, ending in note.lines
        ],
    }
