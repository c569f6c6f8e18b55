"""Writing to a terminal, a pipe or an ASCII console alike."""

import io
import os
import re
import sys
from functools import cache
from typing import TextIO

_COLOURS = {"red": 31, "green": 32, "yellow": 33, "blue": 34, "magenta": 35, "cyan": 36}
_USUAL_WIDTH = 80
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def prepare() -> None:
    """No character, byte or closed stream may stop a game."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def is_plain(stream: TextIO) -> bool:
    """Whether the stream must get no escape codes."""
    unwanted = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
    return unwanted or not stream.isatty() or not _takes_escape_codes(stream)


def paint(text: str, colour: str) -> str:
    """The text in bold, and in the colour unless that is "bold"."""
    if is_plain(sys.stdout):
        return text
    tint = f"\x1b[{_COLOURS[colour]}m" if colour in _COLOURS else ""
    return f"{tint}\x1b[1m{text}\x1b[0m"


def can_show(text: str) -> bool:
    return encodable(text, sys.stdout) == text


def width() -> int:
    """How many columns there are."""
    given = os.environ.get("COLUMNS", "")
    if given.isdecimal() and int(given):
        return int(given)
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or _USUAL_WIDTH
    except (OSError, ValueError):
        return _USUAL_WIDTH


def fits(text: str) -> bool:
    """Whether the tables and pictures in the text fit. Its sentences can always be folded."""
    columns = width()
    return all(_length(line) <= columns for line in text.split("\n") if _is_laid_out(line))


def say(*lines: str) -> None:
    """Prints each text on a line. A terminal gets sentences folded, but no table or picture."""
    write("".join(f"{folded(line, sys.stdout)}\n" for line in lines))


def warn(message: str | None) -> None:
    if message:
        _write(f"{folded(message, sys.stderr)}\n", sys.stderr)


def emit(data: str) -> None:
    """Prints JSON or CSV. A file or a pipe gets UTF-8, whatever the system's own encoding is."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty() and not data.isascii():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    write(f"{data}\n")


def write(text: str) -> None:
    """Prints the text just as it is."""
    _write(text, sys.stdout)


def fold(text: str, columns: int, first: str = "", later: str = "") -> list[str]:
    """Breaks a sentence between words. Its first line and its later ones get those prefixes."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and _length(lines[-1]) + 1 + _length(word) <= columns:
            lines[-1] += f" {word}"
        else:
            lines.append((later if lines else first) + word)
    return lines


def folded(text: str, stream: TextIO) -> str:
    """The text with its sentences broken to fit, if the stream is a terminal."""
    if not stream.isatty():
        return text
    columns, lines = width(), []
    for line in text.split("\n"):
        if _length(line) <= columns or _is_laid_out(line):
            lines.append(line)
        else:
            sentence = line.lstrip(" ")
            indent = line.removesuffix(sentence)
            lines += fold(sentence, columns, indent, indent)
    return "\n".join(lines)


def encodable(text: str, stream: TextIO) -> str:
    """The text, with whatever the stream cannot take spelled out."""
    encoding = stream.encoding or "ascii"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _write(text: str, stream: TextIO) -> None:
    stream.write(encodable(text, stream))
    stream.flush()


def _is_laid_out(line: str) -> bool:
    """Sentences have single spaces; tables and pictures have wider gaps, or rules."""
    return "  " in line.strip() or " ---" in line


def _length(text: str) -> int:
    return len(re.sub(r"\x1b\[[0-9;]*m", "", text) if "\x1b" in text else text)


@cache
def _takes_escape_codes(terminal: TextIO) -> bool:
    """A classic Windows console prints them as text until it is told otherwise."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(terminal.fileno()))
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True
