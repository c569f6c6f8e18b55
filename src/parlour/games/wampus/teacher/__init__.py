"""The Wampus teacher: how a person reasons a way out, from the clues alone."""

from parlour.games.wampus.teacher.course import lessons
from parlour.games.wampus.teacher.method import plan
from parlour.games.wampus.teacher.practice import (
    check,
    fresh_puzzle,
    idle,
    mirrored,
    notation,
    question,
    worth_practising,
)
from parlour.games.wampus.teacher.review import explain

__all__ = [
    "check",
    "explain",
    "fresh_puzzle",
    "idle",
    "lessons",
    "mirrored",
    "notation",
    "plan",
    "question",
    "worth_practising",
]
