"""gamestat.txt: the pegs left by each finished game of One Left, one number a line.

People edit this file and pass it through spreadsheets, so it is read generously and never
rewritten.
"""

import errno
import os
import re
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from parlour.core.errors import BadInput
from parlour.core.paths import data_folder
from parlour.core.words import counted, printable, rounded
from parlour.storage.gamestat_text import decode, parse

RANDOM_PLAY = 7.6  # pegs left on average when every jump is chosen by chance
MOST_BYTES = 10 * 2**20

_BINARY = getattr(os, "O_BINARY", 0)  # Windows would translate line endings
_NO_WAIT = getattr(os, "O_NONBLOCK", 0)  # opening a pipe would wait for its other end


class Tally(NamedTuple):
    """The results of a file, oldest first, and a sentence for each line that was skipped."""

    results: tuple[int, ...] = ()
    warnings: tuple[str, ...] = ()

    def facts(self) -> dict[str, Any]:
        """The figures, ready for JSON."""
        counts = Counter(self.results)
        return {
            "games": len(self.results),
            "histogram": {str(pegs): counts[pegs] for pegs in sorted(counts)},
            "best": min(counts, default=None),
            "mean": sum(self.results) / len(self.results) if counts else None,
        }

    def summary(self) -> str:
        """
        >>> Tally((7, 2, 3)).summary()
        '3 games: best 2 pegs left, average 4.0, latest 3; random play leaves 7.6 on average.'
        """
        games = len(self.results)
        if not games:
            return f"No finished games yet; random play leaves {RANDOM_PLAY} pegs on average."
        return (
            f"{counted(games, 'game')}: best {counted(min(self.results), 'peg')} left, "
            f"average {rounded(sum(self.results) / games)}, latest {self.results[-1]}; "
            f"random play leaves {RANDOM_PLAY} on average."
        )


def own_file() -> Path:
    """The player's statistics. The file may not exist yet."""
    return data_folder() / "gamestat.txt"


def read(path: Path) -> Tally:
    """Raises FileNotFoundError if there is no such file, and BadInput if it cannot be used."""
    with _refusing(path):
        return Tally(*parse(decode(_contents(path))[0]))


def read_own() -> Tally:
    """The player's results, of which there are none while there is no file."""
    try:
        return read(own_file())
    except FileNotFoundError:
        return Tally()


def own_bytes() -> bytes:
    """The player's file as it is, to take away."""
    try:
        with _refusing(own_file()):
            return _contents(own_file())
    except FileNotFoundError:
        raise BadInput("There is no gamestat.txt yet; Finish in One Left starts it.") from None


def additions(path: Path, results: Sequence[int]) -> list[tuple[int, bytes]]:
    """Where each result would stand, and its bytes in the file's own encoding and line ending."""
    try:
        contents = _contents(path)
        text, encoding = decode(contents)
    except FileNotFoundError:
        contents, text, encoding = b"", "", "utf-8"
    except BadInput as error:
        raise _refusal(path, error) from None
    # An unfinished last line is closed first, or a 5 after a 3 would make 35.
    unfinished = bool(text) and not text.endswith(("\r", "\n"))
    ending = found[0] if (found := re.search(r"\r{0,2}\n|\r", text)) else "\n"
    lines = [f"{pegs}{ending}".encode(encoding) for pegs in results]
    if unfinished and lines:
        lines[0] = ending.encode(encoding) + lines[0]
    *offsets, size = accumulate(map(len, lines), initial=len(contents))
    if size > MOST_BYTES:
        raise BadInput(
            f"{printable(str(path))} has reached its limit of 10 MB. "
            "Move it away to start a fresh histogram."
        )
    return list(zip(offsets, lines, strict=True))


def append(path: Path, data: bytes) -> None:
    """Puts all of the bytes at the end of the file, durably, or none of them and raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | _BINARY | _NO_WAIT, 0o666)
    written = 0
    try:
        written = os.write(file, data)
        if written < len(data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
        os.fsync(file)
    except OSError:
        with suppress(OSError):
            end = os.lseek(file, 0, os.SEEK_CUR)
            # If someone else has written since, cutting ours off would take theirs too.
            if written and end == os.fstat(file).st_size:
                os.ftruncate(file, end - written)
        raise
    finally:
        os.close(file)


def holds(path: Path, offset: int, data: bytes) -> bool:
    """Whether these bytes stand at this place in the file."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            return False
        with path.open("rb") as file:
            file.seek(offset)
            return file.read(len(data)) == data
    except (FileNotFoundError, NotADirectoryError):
        return False


def _contents(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
    except NotADirectoryError:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path)) from None
    if not stat.S_ISREG(mode):
        kind = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
        raise BadInput(f"it is {kind}. Use a text file with one result on each line.")
    with path.open("rb") as file:
        contents = file.read(MOST_BYTES + 1)
    if len(contents) > MOST_BYTES:
        raise BadInput("it is over 10 MB. Check that it is the right file, or shorten it.")
    return contents


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise
    except OSError as error:
        cure = "Check its name, and that you are allowed to read it."
        raise _refusal(path, f"{error.strerror or error}. {cure}") from error
    except BadInput as error:
        raise _refusal(path, error) from None


def _refusal(path: Path, reason: object) -> BadInput:
    return BadInput(f"Cannot use {printable(str(path))}: {reason}")
