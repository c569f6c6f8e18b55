"""A match and its coach in; the mistakes, and practice games from them, out."""

from typing import Any, NamedTuple

from parlour.core.coach import Budget, Verdict
from parlour.core.errors import BadInput
from parlour.core.match import Match
from parlour.core.record import Record
from parlour.core.words import counted


class Step(NamedTuple):
    ply: int
    """How many entries, of both players, came before."""
    number: int
    """The player's own count, from 1."""
    player: int
    move: str
    verdict: Verdict


class Review(NamedTuple):
    steps: list[Step]
    players: int

    @property
    def mistakes(self) -> list[Step]:
        return [step for step in self.steps if step.verdict.better]

    @property
    def exact(self) -> bool:
        return all(step.verdict.exact for step in self.steps)

    def summary(self, player: int) -> str:
        steps = [step for step in self.steps if step.player == player]
        wrong = sum(bool(step.verdict.better) for step in steps)
        doubtful = sum(not step.verdict.exact for step in steps)
        found = counted(wrong, "mistake") if wrong else "No mistakes"
        if not steps:
            return "No moves to review."
        if doubtful:
            return f"{found} found in {counted(len(steps), 'move')}; {doubtful:,} not proved."
        return f"{found} in {counted(len(steps), 'move')}."

    def facts(self) -> dict[str, Any]:
        return {"mistakes": [self._facts(step) for step in self.mistakes], "exact": self.exact}

    def _facts(self, step: Step) -> dict[str, Any]:
        verdict = step.verdict
        return {
            "number": step.number,
            "move": step.move,
            "better": verdict.better,
            "cost": verdict.cost,
            **({"player": step.player} if self.players > 1 else {}),
            "exact": verdict.exact,
            "text": verdict.text,
        }


def review(match: Match, budget: Budget) -> Review:
    """Judges every move, each with the budget's seconds afresh.

    It goes from the last move backwards, so what a search proves late helps with earlier moves.
    """
    coach, steps = match.coach, []
    for ply, view, move in match.turns_backwards():
        budget.report("Reviewing", match.shown - 1 - ply, match.shown)
        if move != view.stop:
            number = ply + 1 if view.players == 1 else view.score + 1
            verdict = coach.judge(view, move, number, budget.renewed(budget.seconds))
            steps.append(Step(ply, number, view.turn, move, verdict))
    return Review(steps[::-1], match.view.players)


def retry(match: Match, number: int, player: int = 1) -> Record:
    """A practice game from just before a player's move. From a race, that player goes on alone."""
    old = match.record
    plies = [
        p for p, view, move in match.turns_backwards() if view.turn == player and move != view.stop
    ]
    if not 1 <= number <= len(plies):
        whose = f"Player {player}" if match.view.players > 1 or player != 1 else "That game"
        raise BadInput(f"{whose} has {counted(len(plies), 'move')}, so no move {number} to retry.")
    moves = [old.moves[ply] for ply in plies[::-1][: number - 1]]
    options = {name: value for name, value in old.options.items() if name != "rival"}
    if match.view.players > 1:
        options["players"] = "1"
    return Record(
        old.game,
        options,
        old.puzzle,
        old.seed,
        moves=moves,
        cursor=len(moves),
        floor=len(moves),
        assisted=True,
        retry_of=old.id,
    )
