"""Reading from and writing to a terminal, a pipe or an ASCII console alike."""

import io
import os
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import click

from parlour.core.coach import HINT_SECONDS, Budget
from parlour.core.errors import BadInput
from parlour.core.match import LONGEST_ENTRY

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID


def prepare() -> None:
    """No character or byte may stop a game."""
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def is_plain() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


def paint(text: str, colour: str) -> str:
    """Click takes the colour off again when the output is no terminal."""
    if is_plain():
        return text
    return click.style(text, fg=None if colour == "bold" else colour, bold=True)


def can_show(text: str) -> bool:
    return _encodable(text, sys.stdout) == text


def say(*lines: str) -> None:
    for line in lines:
        click.echo(_encodable(_folded(line) if sys.stdout.isatty() else line, sys.stdout))


def emit(data: str) -> None:
    """JSON or CSV, which must not be folded."""
    click.echo(_encodable(data, sys.stdout))


def warn(message: str | None) -> None:
    if message:
        click.echo(_encodable(message, sys.stderr), err=True)


def ask(prompt: str, hidden: bool = False) -> str:
    """One typed line. Raises EOFError at the end of input, and BadInput if it is too long."""
    prompt = _encodable(prompt, sys.stdout)
    if hidden and sys.stdin.isatty():
        return within_limit(_ask_unseen(f"{prompt} (hidden)> "))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        click.echo(f"{prompt}> ", nl=False)
        line = read_line()
        click.echo()
        return within_limit(line)
    if "readline" not in sys.modules:
        _start_line_editing()
    return within_limit(input(f"{prompt}> "))


def read_line() -> str:
    """One line of standard input, cut just past the limit so that it cannot fill the memory."""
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


@contextmanager
def thinking(seconds: float = HINT_SECONDS, instant: bool = False) -> Iterator[Budget]:
    """A budget whose long jobs show on standard error: as bars, or a line each when plain."""
    bars: Progress | None = None
    jobs: dict[str, TaskID | None] = {}

    def report(job: str, done: int, total: int) -> None:
        nonlocal bars
        if job not in jobs and (is_plain() or not sys.stderr.isatty()):
            jobs[job] = None
            warn(f"{job}...")
        elif job not in jobs:
            bars = bars or _start_bars()
            jobs[job] = bars.add_task(job)
        if bars and (task := jobs[job]) is not None:
            bars.update(task, completed=done, total=total)

    try:
        yield Budget(seconds, None if instant else report)
    finally:
        if bars:
            bars.stop()


def _ask_unseen(prompt: str) -> str:
    if sys.platform == "win32":
        from getpass import getpass

        return getpass(prompt)
    # Elsewhere getpass would drop what is typed ahead, and fail on a stray byte.
    import termios

    terminal, typed = sys.stdin.fileno(), b""
    usual, quiet = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
    quiet[3] &= ~termios.ECHO
    try:
        termios.tcsetattr(terminal, termios.TCSANOW, quiet)
        click.echo(prompt, nl=False)
        while (byte := os.read(terminal, 1)) not in (b"\n", b"\r"):
            if not byte:
                raise EOFError
            typed += byte
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, usual)
    click.echo()
    return typed.decode(sys.stdin.encoding, "replace")


def _folded(text: str) -> str:
    """Breaks long lines between words, where a terminal would break them anywhere."""
    width = shutil.get_terminal_size().columns
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    long = text.split("\n")
    return "\n".join(wrapper.fill(s) if len(click.unstyle(s)) > width else s for s in long)


def _encodable(text: str, stream: object) -> str:
    """Click takes an ASCII stream for a mistake, and would write UTF-8 to it."""
    encoding = getattr(stream, "encoding", None) or "ascii"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _start_bars() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    bars = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    bars.start()
    return bars


def _start_line_editing() -> None:
    # Windows has no readline; its console edits lines by itself.
    with suppress(ImportError):
        import readline  # noqa: F401
