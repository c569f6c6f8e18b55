"""Reading lines from a terminal or a pipe."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TextIO

from parlour.core.errors import BadInput
from parlour.core.match import LONGEST_ENTRY
from parlour.terminal.console import encodable, folded, say, write

_LOCAL_MODES, _CONTROL_CHARACTERS = 3, 6
"""Places in the list that `termios.tcgetattr` returns."""


def ask(prompt: str, hidden: bool = False) -> str:
    """One typed line. Raises EOFError at the end of input, and BadInput if it is too long."""
    hidden = hidden and is_typed()
    whole = encodable(f"{prompt}{' (hidden)' if hidden else ''}>", sys.stdout)
    # Line editing cannot redraw a prompt of several lines, so it is given only the last.
    *earlier, last = folded(whole, sys.stdout).split("\n")
    say(*earlier)
    if hidden:
        return within_limit(_ask_unseen(f"{last} "))
    if not (is_typed() and sys.stdout.isatty()):
        write(f"{last} ")
        line = read_line()
        write("\n")
        return within_limit(line)
    # Importing readline turns on line editing. Windows has none: its console edits by itself.
    with suppress(ImportError):
        import readline  # noqa: F401
    return within_limit(input(f"{last} "))


def is_typed() -> bool:
    """Whether the input comes from a person at a terminal, and not from a script."""
    return sys.stdin.isatty()


def read_line() -> str:
    """One line of standard input, cut just past the limit so that it cannot fill the memory."""
    _choose_encoding(sys.stdin)
    line = rest = sys.stdin.readline(LONGEST_ENTRY + 2)
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_ENTRY)
    return line.rstrip("\r\n").removeprefix("\ufeff")


def within_limit(line: str) -> str:
    if len(line.encode(errors="replace")) > LONGEST_ENTRY:
        raise BadInput("That line is over the limit of 64 KB.")
    return line


def drop_typed_ahead() -> bool:
    """Discards the keys that wait at the terminal, and says whether they held anything."""
    typed = b""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            typed += msvcrt.getch()
    else:
        with _terminal(by_lines=False) as terminal:
            while keys := os.read(terminal, 4096):
                typed += keys
    return bool(typed.strip())


@cache
def _choose_encoding(stream: TextIO) -> None:
    """Piped text is read by its byte-order mark, or as UTF-8 if it is that, on every system."""
    if not isinstance(stream, io.TextIOWrapper) or stream.isatty():
        return
    start = stream.buffer.peek() if isinstance(stream.buffer, io.BufferedReader) else b""
    with suppress(UnicodeDecodeError, io.UnsupportedOperation):
        wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if not wide:
            codecs.getincrementaldecoder("utf-8")().decode(start)
        stream.reconfigure(encoding="utf-16" if wide else "utf-8", errors="replace")


def _ask_unseen(prompt: str) -> str:
    if sys.platform == "win32":
        from getpass import getpass

        return getpass(prompt)
    # Elsewhere getpass would drop what is typed ahead, and fail on a stray byte.
    typed = b""
    with _terminal(by_lines=True) as terminal:
        write(prompt)
        while (byte := os.read(terminal, 1)) not in (b"\n", b"\r"):
            if not byte:
                raise EOFError
            typed += byte
    write("\n")
    return typed.decode(sys.stdin.encoding, "replace")


if sys.platform != "win32":

    @contextmanager
    def _terminal(by_lines: bool) -> Iterator[int]:
        """The terminal, with its echo off. Unless `by_lines`, a read takes what waits, at once."""
        import termios

        terminal = sys.stdin.fileno()
        usual, changed = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
        changed[_LOCAL_MODES] &= ~termios.ECHO
        if not by_lines:
            changed[_LOCAL_MODES] &= ~termios.ICANON
            changed[_CONTROL_CHARACTERS][termios.VMIN] = 0
            changed[_CONTROL_CHARACTERS][termios.VTIME] = 0
        try:
            termios.tcsetattr(terminal, termios.TCSANOW, changed)
            yield terminal
        finally:
            termios.tcsetattr(terminal, termios.TCSANOW, usual)
