"""Runs the command line, and turns what goes wrong into a message and an exit status."""

import errno
import os
import sys
from collections.abc import Sequence

from parlour.core.errors import ParlourError, Trouble
from parlour.games import GAMES
from parlour.terminal import console


def run() -> int:
    console.prepare()
    try:
        return _dispatch(sys.argv[1:])
    except ParlourError as error:
        return _fail(str(error), 1 if isinstance(error, Trouble) else 2)
    except OSError as error:
        # Python would try the unwritten output again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if _is_closed_pipe(error):
            return 1
        place = f" ({error.filename})" if error.filename else ""
        return _fail(f"Could not finish: {error.strerror or error}{place}.", 1)


def _dispatch(words: Sequence[str]) -> int:
    """Click is a fifth of the time to a first prompt, so a plainly named game starts without it.

    Plainly means as `GAME --option VALUE ...`. Click reads all else, and makes every complaint.
    """
    if len(words) % 2 and (game := GAMES.get(words[0])):
        flags = {"--seed", *(f"--{option.name}" for option in game.options if not option.switch)}
        if flags.issuperset(words[1::2]):
            from parlour.terminal.play import play_new

            given = {flag[2:]: value for flag, value in zip(words[1::2], words[2::2], strict=True)}
            seed = given.pop("seed", None)
            return play_new(game, given, seed, daily=False)
    from parlour.terminal.commands import run_command

    return run_command()


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    invalid = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _fail(message: str, status: int) -> int:
    console.warn(f"Error: {message}")
    return status
