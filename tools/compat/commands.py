"""The checks of an installed `parlour` command, which are the same on every platform."""

import json
import subprocess
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.compat.programs import clean_environment

GRID = "DHCBF*AEG"
LAYOUT = "start=1 mouth=12 pit=7 wampus=15 bats=3,9,18"
WAY_OUT = ("2", "10", "11", "12")


class Failed(Exception):
    """The product did something else than it should."""


def expect(wanted: object, got: object) -> None:
    """A text must be part of what was got; anything else must equal it."""
    if not (wanted in got if isinstance(wanted, str) and isinstance(got, str) else wanted == got):
        raise Failed(f"Expected {wanted!r}, but got {got!r}")


class Parlour:
    """An installed command, with an empty data folder."""

    def __init__(
        self, command: Sequence[str], folder: Path, settings: Mapping[str, str] | None = None
    ) -> None:
        self.command, self.folder = list(command), folder
        # Relative, so that it means the same under Wine.
        home = {"PARLOUR_HOME": "home", "PYTHONWARNINGS": "error"}
        self.environment = clean_environment() | home | dict(settings or {})

    def start(self, *arguments: str) -> "subprocess.Popen[bytes]":
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [*self.command, *arguments],
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=self.folder,
            env=self.environment,
        )

    def run(self, *arguments: str, feed: str = "", status: int = 0) -> str:
        """What it prints, or for a status other than 0 what it complains of."""
        with self.start(*arguments) as process:
            try:
                output, errors = process.communicate(feed.encode(), timeout=300)
            finally:
                process.kill()
        complaint = errors.decode(errors="replace")
        if process.returncode != status or "Traceback" in complaint or "Warning" in complaint:
            raise Failed(f"`{' '.join(arguments)}` gave status {process.returncode}: {complaint}")
        return complaint if status else output.decode(errors="replace")

    def best_line(self, game: str, puzzle: str) -> list[str]:
        return list(json.loads(self.run("solve", game, puzzle, "--json"))["line"])

    @contextmanager
    def serving(self) -> Iterator[str]:
        """The page's address, while its server runs."""
        with self.start("serve", "--no-browser", "--port", "0") as server:
            assert server.stdout
            assert server.stderr
            try:
                if not (greeting := server.stdout.readline().decode()):
                    raise Failed(f"The server did not start: {server.stderr.read().decode()}")
                yield greeting.split()[-1]
            finally:
                server.kill()


def letters_is_solved(parlour: Parlour) -> None:
    feed = "\n".join(["hint", "plan", *parlour.best_line("letters", GRID), "review", "no"])
    expect("Result: solved (17 moves; par 17)", parlour.run("letters", "--grid", GRID, feed=feed))


def wampus_is_escaped(parlour: Parlour) -> None:
    feed = "\n".join(["hint", "odds", "map", *WAY_OUT, "review", "no"])
    expect("Result: escaped (4 tunnels)", parlour.run("wampus", "--layout", LAYOUT, feed=feed))


def one_left_is_won(parlour: Parlour) -> None:
    jumps = ["d2-d4", *parlour.best_line("oneleft", "d2-d4")]
    feed = "\n".join(["hint", "plan", *jumps, "finish", "review", "no"])
    expect("Result: 1 left", parlour.run("oneleft", feed=feed))
    expect(["1"], (parlour.folder / "home" / "gamestat.txt").read_text().split())


def the_history_has_the_games(parlour: Parlour) -> None:
    games = json.loads(parlour.run("history", "--json"))
    expect(["solved", "escaped", "1 left"], [game["outcome"] for game in games])
    expect("escaped", parlour.run("history"))
    expect("1 game played", parlour.run("progress"))


def the_games_are_exported_and_imported(parlour: Parlour) -> None:
    parlour.run("export", "games.parlour")
    elsewhere = Parlour(parlour.command, parlour.folder, parlour.environment)
    elsewhere.environment["PARLOUR_HOME"] = "elsewhere"
    elsewhere.run("import", "games.parlour")
    expect(
        json.loads(parlour.run("history", "--json")), json.loads(elsewhere.run("history", "--json"))
    )


def the_histogram_is_drawn(parlour: Parlour) -> None:
    parlour.run("gamestat", "--plot", "games.png")
    expect(b"\x89PNG", (parlour.folder / "games.png").read_bytes()[:4])


def the_page_is_served(parlour: Parlour) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with parlour.serving() as address, direct.open(address, timeout=60) as page:
        expect("Parlour", page.read().decode())


CHECKS: tuple[Callable[[Parlour], None], ...] = (
    letters_is_solved,
    wampus_is_escaped,
    one_left_is_won,
    the_history_has_the_games,
    the_games_are_exported_and_imported,
    the_histogram_is_drawn,
    the_page_is_served,
)
"""In this order: the later ones read what the games have stored."""
