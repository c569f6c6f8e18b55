"""The files of the page, for whoever serves or copies them."""

from pathlib import Path

from parlour.games import GAMES

FOLDER = Path(__file__).parents[1] / "page"
INDEX = FOLDER / "index.html"
# Named here, because Windows may map .js to text/plain, which blanks a page of modules.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def page_files() -> dict[str, Path]:
    """Each script, style and picture, by its address in the folder of static files."""
    elsewhere = {f"games/{g.name}/": g.page_folder for g in GAMES.values() if g.page_folder}
    return {
        prefix + path.relative_to(folder).as_posix(): path
        for prefix, folder in {"": FOLDER, **elsewhere}.items()
        for path in sorted(folder.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }
