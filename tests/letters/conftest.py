import pytest

from parlour.core import jit
from parlour.core.dice import Dice
from parlour.games.letters import deal, rules
from parlour.games.letters.notation import read_grid
from parlour.games.letters.solvers import ways


@pytest.fixture
def forget(monkeypatch):
    """Leaves the coach knowing no more than in a new process."""

    def forget():
        ways._proved.clear()
        ways._failed.clear()
        monkeypatch.setattr(ways, "_compiled", None)

    forget()
    return forget


@pytest.fixture
def no_numba(monkeypatch, forget):
    monkeypatch.setattr(jit, "available", lambda: False)


@pytest.fixture
def dealt():
    return lambda seed="", **options: rules.start(deal.deal(options, Dice(str(seed), "deal")))


@pytest.fixture
def scrambled():
    return lambda size, level, seed=0: read_grid(
        deal.deal({"size": size, "level": level}, Dice(str(seed), "deal")).puzzle
    )


@pytest.fixture
def solves():
    def solves(grid, line):
        for tile in line:
            assert tile in grid.moves
            grid = grid.slide(tile)
        return grid.solved

    return solves
