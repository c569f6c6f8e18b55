import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pytest

from parlour.core.coach import Budget, Stopped
from parlour.core.dice import Dice
from parlour.games.oneleft import rules
from parlour.games.oneleft.board import BOARDS, ENGLISH, FRENCH, read_position
from parlour.games.oneleft.solvers import python_engine, search, table
from parlour.games.oneleft.solvers.geometry import geometry
from parlour.games.oneleft.solvers.pagoda import pagodas, scales, weigh
from tests.playing import stop

HARD = read_position("oo./ooooo/o.ooo.o/ooo.ooo/.oo.ooo/oo.oo/o.o")[1]
every_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


@cache
def fewest(board, pegs):
    """The definition, with no cleverness."""
    return min((fewest(board, j.after(pegs)) for j in board.legal(pegs)), default=pegs.bit_count())


def positions(board, count):
    """Scattered pegs, and pegs unplayed from a win, where a wrong cut would show."""
    dice = Dice(board.name, "positions")
    for number in range(count):
        yield sum(dice.sample(board.bits.values(), 1 + number % 12))
        pegs = dice.pick([*board.bits.values()])
        for _ in range(9):
            if back := board.legal(board.start() ^ board.bits[board.vacancy] ^ pegs):
                pegs = dice.pick(back).after(pegs)
        yield pegs


def study(board, pegs, budget=None):
    moves = [jump.name for jump in board.legal(pegs)]
    return search.search(board, pegs, moves, budget or Budget(600))


def left_after(board, pegs, line):
    for move in line:
        pegs = rules.jump(board, pegs, move)
    return pegs.bit_count()


def late(number, count):
    dice, pegs = Dice("late", number), ENGLISH.start()
    while pegs.bit_count() > count and ENGLISH.legal(pegs):
        pegs = dice.pick(ENGLISH.legal(pegs)).after(pegs)
    return pegs


@every_board
def test_geometry_matches_the_board(board):
    shape = geometry(board)
    assert len(shape.symmetries) == (6 if board.slant else 8)
    for pegs in positions(board, 20):
        assert {shape.jumps[jump] for jump in shape.legal(pegs)} == set(board.legal(pegs))
        images = [weigh(symmetry, pegs) for symmetry in shape.symmetries]
        assert {shape.canonical(image) for image in images} == {min(images)}
        assert {len(board.legal(image)) for image in images} == {len(board.legal(pegs))}


@pytest.mark.parametrize("board", [ENGLISH, FRENCH], ids=["english", "french"])
def test_no_jump_raises_a_pagoda_and_each_fits_its_lane(board):
    assert pagodas(board)
    assert scales(board).guards < 1 << 63
    for weights in pagodas(board):
        assert all(weigh(weights, j.lands) <= weigh(weights, j.needs) for j in board.jumps.values())
        assert sum(map(abs, weights)) + max(map(abs, weights)) < 64


@every_board
def test_every_value_is_right_and_proved(board, engine):
    for pegs in positions(board, 24):
        found, moves = study(board, pegs)
        assert found.low == found.best == fewest(board, pegs) == left_after(board, pegs, found.line)
        for move, after in moves.items():
            assert after.low == after.best == fewest(board, board.jumps[move].after(pegs))


@pytest.mark.parametrize("board", [ENGLISH, FRENCH], ids=["english", "french"])
def test_the_exhaustive_search_needs_no_beam(board, engine):
    from parlour.games.oneleft.solvers.numba_engine import Compiled

    searcher = python_engine.Plain(board) if engine == "plain" else Compiled(board)
    searcher.stint = 40
    names = list(board.jumps)
    for pegs in positions(board, 24):
        goal = 1
        while (answer := searcher.reach(pegs, goal))[0] != goal:
            goal = max(goal, answer[0])
        assert goal == fewest(board, pegs) == left_after(board, pegs, [names[n] for n in answer[1]])


def test_a_full_memo_changes_no_answer(engine, monkeypatch):
    from parlour.games.oneleft.solvers import numba_engine

    monkeypatch.setattr(python_engine, "_MEMO", 3000)
    monkeypatch.setattr(numba_engine, "_MEMO", np.zeros(4096, np.int64))
    for pegs in (late(number, 17) for number in range(4)):
        assert {m: f.best for m, f in study(ENGLISH, pegs)[1].items()} == table.moves(pegs)


def test_threads_agree_with_the_table(engine):
    starts = [late(number % 6, 16) for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda pegs: study(ENGLISH, pegs)[1], starts)
    for pegs, moves in zip(starts, answers, strict=True):
        assert {move: found.best for move, found in moves.items()} == table.moves(pegs)


@every_board
def test_every_start_is_solved(board):
    for hole in board.points:
        pegs = board.start(hole)
        found, _ = search.search(board, pegs, (), Budget(600))
        assert left_after(board, pegs, found.line) == (1 if board.last_holes(pegs) else 2)


@pytest.mark.parametrize("seconds", [0, 0.02])
def test_a_search_cut_short_gives_true_bounds(engine, seconds):
    for pegs in (late(number, 25) for number in range(4)):
        found, moves = study(ENGLISH, pegs, Budget(seconds))
        assert found.low <= table.best(pegs) <= found.best == left_after(ENGLISH, pegs, found.line)
        assert all(moves[m].low <= value <= moves[m].best for m, value in table.moves(pegs).items())


def test_a_long_search_can_be_stopped(engine):
    late = threading.Event()
    threading.Timer(0.05, late.set).start()
    with pytest.raises(Stopped):
        study(FRENCH, HARD, Budget(600, check=lambda: late.is_set() and stop()))


def test_what_is_remembered_is_bounded(monkeypatch):
    monkeypatch.setattr(search, "KEPT", 5)
    assert study(FRENCH, FRENCH.start())[0].best == 1
    assert len(search._findings) == 5


def test_numba_is_loaded_only_for_a_hard_position_and_then_with_progress():
    script = f"""
import sys, threading
from parlour.core.coach import Budget
from parlour.core.coach import Stopped
from parlour.games.oneleft import coach
few = "oo....oo..." * 3
for text, board in [("", "english"), ("", "triangle"), ("", "french"), (few, "english")]:
    assert coach.solve(text, {{"board": board}}, Budget(600)).facts["exact"]
assert not {{"numpy", "numba"}} & set(sys.modules)
from tests.playing import stop_when_reported
try:
    coach.solve("{FRENCH.write(HARD)}", {{}}, stop_when_reported(600))
except Stopped:
    print("numba" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() == "True", done.stderr
