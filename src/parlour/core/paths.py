"""Where Parlour keeps its files."""

import os
import sys
from pathlib import Path


def data_folder() -> Path:
    """The folder of the history and of gamestat.txt. It may not exist yet."""
    if home := _home():
        return home
    import platformdirs

    folder = platformdirs.user_data_path("parlour", appauthor=False)
    if sys.platform == "darwin" and not _holds_games(folder):
        # Newer versions of platformdirs follow XDG_DATA_HOME there, where older ones did not.
        usual = Path(os.path.expanduser("~/Library/Application Support/parlour"))  # noqa: PTH111
        return usual if _holds_games(usual) else folder
    return folder


def cache_folder() -> Path:
    """The folder of things that can be built again. It may not exist yet."""
    if home := _home():
        return home / "cache"
    import platformdirs

    return platformdirs.user_cache_path("parlour", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("PARLOUR_HOME")
    # Path.expanduser raises on an unknown user, where this one leaves the text alone.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111


def _holds_games(folder: Path) -> bool:
    # Unlike Path.exists, this one takes a folder that may not be read for an empty one.
    return any(os.path.lexists(folder / name) for name in ("history.sqlite3", "gamestat.txt"))
