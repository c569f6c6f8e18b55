"""Numba, the optional `search` extra. It is slow to import, so only a search that needs it does."""

import os
import pickle
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from parlour.core.paths import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

_one_at_a_time = threading.Lock()


@cache
def available() -> bool:
    """Whether Numba works here. Ask before importing a module of kernels."""
    try:
        import numba  # noqa: F401
    except (ImportError, OSError):
        return False
    return True


def kernel(function: F) -> F:
    """Compiles a function on its first call, and keeps the code in our cache folder.

    Kernels are serial, because parallel ones can abort a process that calls them from two threads,
    and release the GIL, so that other tabs keep moving. They ignore Ctrl-C: keep each call short.
    """
    import numba

    if folder := _cache_folder():
        # Numba reads its environment variable only on import, which another library may have done.
        with _one_at_a_time:
            theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
            try:
                compiled = numba.njit(nogil=True, cache=True)(function)
                _guard(compiled._cache)
                return cast(F, compiled)
            except (RuntimeError, AttributeError):
                pass  # It has nowhere to write, or not the insides that we guard; so keep nothing.
            finally:
                numba.config.CACHE_DIR = theirs
    return cast(F, numba.njit(nogil=True)(function))


def _guard(store: Any) -> None:
    """Adds a checksum to cached code: Numba would run damaged machine code, and crash."""
    from numba.core.serialize import dumps

    files = store._cache_file
    load, save = files.load, files.save

    def checksum(key: object, code: bytes) -> int:
        return zlib.crc32(repr(key).encode() + code)

    def checked_save(key: object, data: object) -> None:
        code = dumps(data)
        save(key, (checksum(key, code), code))

    def checked_load(key: object) -> object:
        expected, code = load(key) or (None, b"")
        return pickle.loads(code) if expected == checksum(key, code) else None

    files.load, files.save = checked_load, checked_save
    store.load_overload = _forgiving(store.load_overload, store.flush)
    store.save_overload = _forgiving(store.save_overload, store.flush)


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
def _cache_folder() -> Path | None:
    """The folder for compiled code, if it and the folders in it can be written."""
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "numba")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for place in (folder, *filter(Path.is_dir, folder.iterdir())):
            # On Windows, tempfile tries two billion names in a folder that it may not write.
            trial = place / f"trial-{os.urandom(8).hex()}"
            trial.touch()
            trial.unlink()
    except OSError:
        return None
    return folder
