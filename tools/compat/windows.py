"""Windows' own Python under Wine, and the faults that only Windows has."""

import csv
import io
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pexpect

from tools.compat import programs
from tools.compat.commands import Parlour, expect

VERSION = "3.12"
_NEARLY_SOLVED = ("letters", "--grid", "ABCDEF*GH")
_FOR_WINE = ("fastapi==0.115.0", "pydantic==2.6.4")
"""Newer builds of pydantic need a system library that Wine 8 lacks."""
_CONSOLE_MODES = """
import ctypes
from parlour.terminal.console import paint
def mode():
    kernel, found = ctypes.windll.kernel32, ctypes.c_ulong()
    kernel.GetConsoleMode(kernel.GetStdHandle(-11), ctypes.byref(found))
    return found.value & 4
before, _ = mode(), paint("a", "red")
print(f"modes:{before},{mode()}")
"""


@contextmanager
def installed(folder: Path) -> Iterator[Parlour]:
    wine = programs.from_debian("wine", "wine", "wine64")
    python = programs.from_conda_forge("python.exe", f"python={VERSION}", "win-64")
    packages = programs.FOLDER / "windows-packages"
    shutil.rmtree(packages, ignore_errors=True)
    foreign = ("--platform", "win_amd64", "--python-version", VERSION, "--target", str(packages))
    install = [sys.executable, *programs.PIP_INSTALL, *foreign]
    for wanted in ((*programs.PINNED, programs.wheel()), ("--upgrade", *_FOR_WINE)):
        subprocess.run([*install, *wanted], env=programs.clean_environment(), check=True)
    # Python's `platform` would ask Windows about itself in a way that Wine 8 aborts on.
    (packages / "sitecustomize.py").write_text("import sys\nsys.modules['_wmi'] = None\n")
    settings = {
        "WINEPREFIX": str(programs.FOLDER / "wine"),
        "WINEDEBUG": "-all",
        # No .NET and no browser; and Python's own C library, since Wine's lacks what NumPy needs.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        "WINEPATH": f"Z:{Path(python).with_name('Library') / 'bin'}",
        "PYTHONPATH": f"Z:{packages}",
        "LC_ALL": "C.UTF-8",
    }
    parlour = Parlour([wine, python, "-m", "parlour"], folder, settings)
    quiet = subprocess.DEVNULL
    # Wine's services would otherwise start with the first check, and hold its pipes open.
    server = programs.from_debian("wineserver", "wine")
    Path(settings["WINEPREFIX"]).mkdir(exist_ok=True)
    for command in ([server, "--persistent=600"], [wine, "wineboot"]):
        subprocess.run(command, env=parlour.environment, stdout=quiet, stderr=quiet, check=False)
    try:
        yield parlour
    finally:
        subprocess.run([server, "--kill"], env=parlour.environment, check=False)


def a_seed_is_not_expanded(parlour: Parlour) -> None:
    for seed in ("~", "100%%", "$$", "*", "%PATH%"):
        parlour.run("oneleft", "--seed", seed, feed="d2-d4\n")
        expect([seed], [json.loads(parlour.run("history", "--json"))[-1]["seed"]])


def piped_input_may_have_a_byte_order_mark(parlour: Parlour) -> None:
    expect("Result: solved", parlour.run(*_NEARLY_SOLVED, feed="\ufeffg\r\nh\r\n"))


def csv_is_in_utf_8(parlour: Parlour) -> None:
    parlour.run("oneleft", "--seed", "é上", feed="d2-d4\n")
    rows = list(csv.DictReader(io.StringIO(parlour.run("history", "--csv"))))
    expect(["é上"], [rows[-1]["seed"]])


def a_busy_port_is_called_busy(parlour: Parlour) -> None:
    with parlour.serving() as address:
        port = address.strip("/").rpartition(":")[2]
        expect("in use", parlour.run("serve", "--no-browser", "--port", port, status=1))


def a_closed_pipe_is_no_error(parlour: Parlour) -> None:
    with parlour.start(*_NEARLY_SOLVED) as game:
        assert game.stdout
        game.stdout.close()
        game.stdout = None
        expect(b"", game.communicate(b"help\n" * 100, timeout=120)[1])


def a_console_is_told_to_take_escape_codes(parlour: Parlour) -> None:
    """Wine's console keeps the setting, but does not act on it."""
    with _console(parlour, parlour.command[:2], "-c", _CONSOLE_MODES) as console:
        console.expect(_spelled("modes:0,4"))


def a_race_is_played_in_a_console(parlour: Parlour) -> None:
    with _console(parlour, parlour.command, *_NEARLY_SOLVED, "--players", "2") as console:
        for prompt, entry in zip(("(hidden)>", "2>") * 2, "gghh", strict=True):
            console.expect(_spelled(prompt))
            console.send(f"{entry}\r")
        console.expect(_spelled("tie"))


def keys_typed_ahead_of_a_bolt_are_dropped(parlour: Parlour) -> None:
    cave = ("--layout", "start=1 mouth=16 pit=3 wampus=15 bats=2,13,20", "--seed", "a")
    with _console(parlour, parlour.command, "wampus", *cave) as console:
        console.expect(_spelled("to>"))
        console.send("2\r2\r")
        console.expect(_spelled("ahead"))


def _console(parlour: Parlour, command: list[str], *more: str) -> "pexpect.spawn[str]":
    program, *arguments = (*command, *more)
    environment = parlour.environment | {"TERM": "xterm", "NO_COLOR": ""}
    return pexpect.spawn(
        program, arguments, cwd=parlour.folder, env=environment, encoding="utf-8", timeout=60
    )


def _spelled(text: str) -> str:
    """A pattern for the text, since Wine's console may move its cursor between the letters."""
    return r"(?:\x1b\[[?\d]*\w)*".join(map(re.escape, text))


CHECKS: tuple[Callable[[Parlour], None], ...] = (
    a_seed_is_not_expanded,
    piped_input_may_have_a_byte_order_mark,
    csv_is_in_utf_8,
    a_busy_port_is_called_busy,
    a_closed_pipe_is_no_error,
    a_console_is_told_to_take_escape_codes,
    a_race_is_played_in_a_console,
    keys_typed_ahead_of_a_bolt_are_dropped,
)
