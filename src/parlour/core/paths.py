"""Where Parlour keeps its files."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The folder of the history and of gamestat.txt. It may not exist yet."""
    if home := _home():
        return home
    import platformdirs

    return platformdirs.user_data_path("parlour", appauthor=False)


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
