"""Numba, the optional `search` extra. It is slow to import, so only a search that needs it does."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, cast

from parlour.core.paths import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

INSTALL = 'For a faster search, run `pip install ".[search]"` in Parlour\'s folder.'


@cache
def available() -> bool:
    """Whether Numba works here. Ask before importing a module of kernels."""
    _choose_cache()
    try:
        import numba  # noqa: F401
    except (ImportError, OSError):
        return False
    return True


def kernel(function: F) -> F:
    """Compiles a function on its first call.

    Kernels are serial, because parallel ones can abort a process that calls them from two threads,
    and release the GIL, so that other tabs keep moving. They ignore Ctrl-C: keep each call short.
    """
    keep = _choose_cache()
    import numba

    compiled = numba.njit(nogil=True, cache=keep)(function)
    if keep and (store := getattr(compiled, "_cache", None)):
        store.load_overload = _forgiving(store.load_overload, store.flush)
        store.save_overload = _forgiving(store.save_overload, store.flush)
    return cast(F, compiled)


def _forgiving(action: Callable[..., Any], forget: Callable[[], None]) -> Callable[..., Any]:
    """Numba raises whatever pickle does for a damaged cache; compiling again is the cure."""

    def attempt(*arguments: Any) -> Any:
        try:
            return action(*arguments)
        except Exception:
            with suppress(OSError):
                forget()
            return None

    return attempt


@cache
def _choose_cache() -> bool:
    """Points Numba at our cache folder, and says whether it can be written."""
    folder = os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "numba"))
    try:
        os.makedirs(folder, exist_ok=True)  # noqa: PTH103
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
