"""Launches beside `python -c pass`: medians of 15 of each, taken in turns, with bytecode compiled.

A game is timed on a real terminal, from starting the process to its first prompt.
"""

import subprocess
from collections.abc import Iterator
from functools import partial
from time import perf_counter

import pexpect

from bench.measure import PARLOUR, Row, beside_bare_python, ms, run_with_peak, seconds


def _first_prompt(game: str) -> float:
    began = perf_counter()
    with pexpect.spawn(PARLOUR, [game]) as child:
        child.expect_exact("> ")
        return perf_counter() - began


def run() -> Iterator[Row]:
    for game in ("letters", "wampus", "oneleft"):
        ours, bare = beside_bare_python(partial(_first_prompt, game))
        measured = f"{ms(ours)}, {ours / bare:.1f} times a bare Python"
        yield Row(f"`parlour {game}` to its first prompt", measured, "7 times", ours <= 7 * bare)
    command = [PARLOUR, "solve", "oneleft", "d2-d4"]
    ours, bare = beside_bare_python(partial(seconds, partial(subprocess.check_output, command)))
    _, peak = run_with_peak(command)
    measured = f"{ms(ours)}, {ours / bare:.1f} times; {peak:.0f} MB"
    met = ours <= 12 * bare and peak < 60
    yield Row("`solve oneleft` to its answer", measured, "12 times; 60 MB", met)
