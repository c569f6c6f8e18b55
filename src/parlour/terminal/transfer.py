"""`parlour export` and `parlour import`."""

import os
from contextlib import closing, suppress
from pathlib import Path

import click

from parlour.core.errors import BadInput, Trouble
from parlour.core.paths import data_folder
from parlour.core.words import printable
from parlour.storage import export_file, gamestat, transfer
from parlour.storage.history import FILE, History
from parlour.terminal import arguments
from parlour.terminal.arguments import is_same_file
from parlour.terminal.console import say, warn
from parlour.terminal.waiting import thinking


@click.command("export")
@click.argument("file")
def export_command(file: str) -> None:
    """Write your games, results and lessons to FILE.

    `parlour import`, or the Progress page of any Parlour, takes the file in.
    """
    path = _destination(file)
    with closing(History()) as history:
        data = transfer.export(history, warn)
        warn(history.problem)
    _write_whole(path, data)
    say(f"Everything of yours is in {printable(str(path))}")


@click.command("import")
@click.argument("file")
def import_command(file: str) -> None:
    """Add an exported FILE to your games, results and lessons.

    Nothing here is lost, and importing the same file again changes nothing.
    """
    try:
        with arguments.path(file).open("rb") as source:
            data = source.read(transfer.MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{printable(file)} cannot be read: {error.strerror}.") from error
    with thinking(instant=len(data) < 100_000) as budget:
        contents = export_file.unpack(data, budget)
    with closing(History()) as history:
        merged = transfer.take_in(history, contents)
    say(merged.summary())
    warn(merged.undelivered)


def _destination(name: str) -> Path:
    """Where the name leads, unless that is a file that must not be replaced."""
    path, example = Path(os.path.realpath(arguments.path(name))), f"games{transfer.SUFFIX}"
    if path.exists() and not path.is_file():
        raise BadInput(f"{printable(str(path))} is not a file. Give a name such as {example}.")
    # The journal, the lock and the copies stand beside these two, and their names start alike.
    stems = (FILE, f"{gamestat.own_file().stem}.")
    folder = data_folder()
    in_folder = path.parent == folder.resolve() or is_same_file(path.parent, folder)
    linked = any(is_same_file(path, own) for own in (folder / FILE, gamestat.own_file()))
    if linked or (in_folder and path.name.lower().startswith(stems)):
        raise BadInput(
            f"The export would overwrite Parlour's own {printable(str(path))}. "
            f"Give another name, such as {example}."
        )
    return path


def _write_whole(path: Path, data: bytes) -> None:
    """The name holds the old file or all of the new one, whatever happens meanwhile."""
    draft = path.with_name(f".parlour-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as out:
            out.write(data)
            out.flush()
            os.fsync(out.fileno())
        draft.replace(path)
    except OSError as error:
        mistyped = isinstance(error, FileNotFoundError | NotADirectoryError)
        reason = "its folder does not exist" if mistyped else error.strerror
        fault = BadInput if mistyped else Trouble
        raise fault(f"{printable(str(path))} cannot be written: {reason}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
