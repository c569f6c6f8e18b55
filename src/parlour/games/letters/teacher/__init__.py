"""The teacher of Letters: a method for people, its lessons, reviews by stages, and practice."""

from collections.abc import Sequence

from parlour.core.coach import Budget
from parlour.core.rules import View
from parlour.core.teacher import Plan
from parlour.games.letters.rules import Scene, grid_to_move
from parlour.games.letters.teacher import wording
from parlour.games.letters.teacher.practice import (
    check,
    fresh_puzzle,
    mirrored,
    question,
    worth_practising,
)
from parlour.games.letters.teacher.reasons import explain
from parlour.games.letters.teacher.syllabus import lessons

__all__ = [
    "check",
    "explain",
    "fresh_puzzle",
    "lessons",
    "mirrored",
    "notation",
    "plan",
    "question",
    "worth_practising",
]


def plan(view: View[Scene], budget: Budget) -> Plan:
    return wording.plan(grid_to_move(view), view.scene.faces)


def notation(views: Sequence[View[Scene]]) -> str:
    return str(grid_to_move(views[-1]))
