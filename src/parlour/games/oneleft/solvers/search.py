"""The fewest pegs that can be left, for any position of any board, as far as time allows.

A beam finds good lines, which bound the answer from above. An exhaustive search raises the bound
from below. They take turns with ever more effort, until the bounds meet or the time is up.
"""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from parlour.core import jit
from parlour.core.coach import Budget
from parlour.games.oneleft.board import TRIANGLE, Board
from parlour.games.oneleft.solvers.geometry import geometry
from parlour.games.oneleft.solvers.python_engine import Plain

KEPT = 10_000
"""How many positions' findings are remembered."""
_PLAIN_WORK = 60_000
"""Positions to visit before Numba is worth its import: about a tenth of a second."""
_BEAM_WORK = 40
"""What one unit of a beam's width costs, in positions visited."""


class Engine(Protocol):
    """Jumps are indexes of the board's jumps."""

    widest: int
    stint: int
    """How many positions one call of `reach` visits: a few milliseconds' worth."""

    def beam(self, pegs: int, width: int, budget: Budget) -> Sequence[int]:
        """A line through the most promising positions; none if time runs out, but for width 1."""

    def reach(self, pegs: int, goal: int) -> tuple[int, Sequence[int]]:
        """The goal and a line to it; or a lower bound above the goal; or 0, for no answer yet.

        What it has ruled out is remembered, so the next call carries on where this one stopped.
        """


class Finding(NamedTuple):
    low: int
    """No line leaves fewer pegs."""
    best: int
    """What `line` leaves."""
    line: tuple[str, ...]

    @property
    def proved(self) -> bool:
        return self.low == self.best


_findings: OrderedDict[tuple[Board, int], Finding] = OrderedDict()
_lock = threading.Lock()
_compiled = threading.Event()


def search(
    board: Board, pegs: int, moves: Sequence[str], budget: Budget
) -> tuple[Finding, dict[str, Finding]]:
    """What can be found of a position, and of the position after each of these legal jumps."""
    work = _Search(board, pegs, moves, budget)
    work.run()
    return work.found[pegs], {move: work.found[child] for move, child in work.children.items()}


def forget() -> None:
    with _lock:
        _findings.clear()


class _Search:
    def __init__(self, board: Board, pegs: int, moves: Sequence[str], budget: Budget) -> None:
        self.board, self.pegs, self.budget = board, pegs, budget
        self.children = {move: board.jumps[move].after(pegs) for move in moves}
        self.engine: Engine = Plain(board)
        self.plain_work = 0
        self.found: dict[int, Finding] = {}
        floor = 1 if board.last_holes(pegs) else 2
        for position in (pegs, *self.children.values()):
            count = position.bit_count()
            low = floor if geometry(board).legal(position) else count
            self.found[position] = _merged(board, position, Finding(low, count, ()))

    def run(self) -> None:
        self.budget.left()
        for position in self.found:
            if not self.found[position].proved:
                self._note(position, 0, self.engine.beam(position, 1, self.budget))
        self._share()
        width = 16
        while self.budget.left() and not all(found.proved for found in self.found.values()):
            for position in self.found:
                if not self.found[position].proved and self.budget.left():
                    self._improve(position, width)
            width = min(4 * width, 1 << 20)

    def _improve(self, position: int, width: int) -> None:
        self._choose_engine(width)
        if width <= self.engine.widest:
            self._note(position, 0, self.engine.beam(position, width, self.budget))
            self.plain_work += width * _BEAM_WORK
        nodes = 3 * width * _BEAM_WORK
        while nodes > 0 and not self.found[position].proved and self.budget.left():
            self._choose_engine(0)
            low, line = self.engine.reach(position, self.found[position].low)
            if low:
                self._note(position, low, line)
            else:
                nodes -= self.engine.stint
                self.plain_work += self.engine.stint

    def _choose_engine(self, width: int) -> None:
        if not isinstance(self.engine, Plain) or self.board is TRIANGLE:
            return
        if not _compiled.is_set():
            if self.plain_work + width * _BEAM_WORK < _PLAIN_WORK:
                return
            with self.budget.paused():
                _compile(self.budget)
        if _compiled.is_set() and jit.available():
            from parlour.games.oneleft.solvers.numba_engine import Compiled

            self.engine = Compiled(self.board)

    def _note(self, position: int, low: int, jumps: Sequence[int]) -> None:
        line = tuple(geometry(self.board).jumps[jump].name for jump in jumps)
        self._learn(position, Finding(low, position.bit_count() - len(line), line))
        self._share()

    def _share(self) -> None:
        """A position is as good as its best child, and no child is better than it."""
        for move, child in self.children.items():
            _, best, line = self.found[child]
            self._learn(self.pegs, Finding(0, best, (move, *line)))
        if self.children and len(self.children) == len(geometry(self.board).legal(self.pegs)):
            low = min(self.found[child].low for child in self.children.values())
            self._learn(self.pegs, self.found[self.pegs]._replace(low=low))
        low, best, line = self.found[self.pegs]
        for move, child in self.children.items():
            on_line = Finding(low, best, line[1:]) if line[:1] == (move,) else self.found[child]
            self._learn(child, on_line._replace(low=low))

    def _learn(self, position: int, news: Finding) -> None:
        """Keeps the line for every position along it, so that the next hint cannot be worse."""
        found = _better(self.found[position], news)
        if found != self.found[position]:
            self.found[position] = found = _merged(self.board, position, found)
            for played, move in enumerate(found.line, 1):
                position = self.board.jumps[move].after(position)
                _merged(self.board, position, found._replace(line=found.line[played:]))


def _better(old: Finding, new: Finding) -> Finding:
    longer = new if new.best < old.best else old
    return Finding(max(old.low, new.low), longer.best, longer.line)


def _merged(board: Board, pegs: int, news: Finding) -> Finding:
    """Adds to what is remembered of a position, and gives the sum."""
    with _lock:
        found = _findings[board, pegs] = _better(_findings.pop((board, pegs), news), news)
        if len(_findings) > KEPT:
            _findings.popitem(last=False)
    return found


def _compile(budget: Budget) -> None:
    if jit.available():
        job = "Preparing the One Left search"
        budget.report(job, 0, 2)
        from parlour.games.oneleft.solvers.numba_engine import Compiled

        engine = Compiled(TRIANGLE)
        engine.beam(TRIANGLE.start(), 1, budget)
        budget.report(job, 1, 2)
        engine.reach(TRIANGLE.start(), 1)
        _compiled.set()
        budget.report(job, 2, 2)
