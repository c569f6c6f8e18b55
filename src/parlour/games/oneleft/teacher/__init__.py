"""The One Left teacher: purges, lessons, reasons and practice. It meets core.teacher.Teacher."""

from parlour.games.oneleft.teacher.course import lessons
from parlour.games.oneleft.teacher.drawing import draw_marked
from parlour.games.oneleft.teacher.method import plan
from parlour.games.oneleft.teacher.practice import (
    check,
    fresh_puzzle,
    mirrored,
    notation,
    question,
    worth_practising,
)
from parlour.games.oneleft.teacher.reasons import explain

__all__ = [
    "check",
    "draw_marked",
    "explain",
    "fresh_puzzle",
    "lessons",
    "mirrored",
    "notation",
    "plan",
    "question",
    "worth_practising",
]
