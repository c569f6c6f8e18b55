import pytest

from parlour import jit
from parlour.coaching import Budget
from parlour.games.oneleft import search


@pytest.fixture(autouse=True)
def _nothing_remembered():
    search.forget()


@pytest.fixture(params=["plain", "numba"])
def engine(request, monkeypatch):
    """Runs a test without Numba, and again with its kernels ready."""
    if request.param == "plain":
        monkeypatch.setattr(jit, "available", lambda: False)
    else:
        search._compile(Budget())
    return request.param
