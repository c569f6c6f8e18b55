"""Numba's cache, and Ctrl-C while it compiles."""

import os
import subprocess
import sys

import pytest

from parlour.core import jit

KERNEL = """
import numba
before = numba.config.CACHE_DIR
from parlour.core import jit

@jit.kernel
def total(n):
    found = 0
    for k in range(n):
        found += (k * k) % 7
    return found

print(total(21), sum(total.stats.cache_hits.values()), numba.config.CACHE_DIR == before)
"""
INTERRUPTED_IN = """
import signal, sys
from parlour.terminal import waiting

class Finalised:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

SWALLOWS = "try: signal.raise_signal(signal.SIGINT)\\nexcept BaseException: pass"
with waiting.before_sudden_exit(lambda: print("Goodbye", flush=True)), waiting.thinking():
    if sys.argv[1] == "finaliser":
        Finalised()
    else:
        exec(SWALLOWS, {"__name__": sys.argv[1], "signal": signal})
print("Went on")
"""


def test_compiled_code_is_kept_in_our_folder_and_compiled_again_if_damaged(tmp_path, home):
    (script := tmp_path / "script.py").write_text(KERNEL)
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}

    def output():
        return subprocess.check_output([sys.executable, script], env=env, text=True).split()

    assert output() == ["42", "0", "True"]
    (compiled,) = tmp_path.rglob("*.nbc")
    assert compiled.is_relative_to(home / "cache")
    sound = compiled.read_bytes()
    for damaged in (sound[:100], sound[:1024] + bytes(512) + sound[1536:]):
        compiled.write_bytes(damaged)
        assert output() == ["42", "0", "True"]
    assert output() == ["42", "1", "True"]


def test_a_folder_that_cannot_be_written_is_tried_once_and_left(tmp_path, monkeypatch):
    tries = []

    def refuse(path):
        tries.append(path)
        raise PermissionError

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "numba"))
    monkeypatch.setattr("pathlib.Path.touch", refuse)
    assert jit._cache_folder.__wrapped__() is None
    assert len(tries) == 1


@pytest.mark.parametrize("place", ["llvmlite.binding.ffi", "numba.core.compiler", "finaliser"])
def test_ctrl_c_is_never_lost_where_an_exception_would_be(place):
    command = [sys.executable, "-c", INTERRUPTED_IN, place]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "Goodbye\n", "")
