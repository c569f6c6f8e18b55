"""The histogram as a file, for `parlour gamestat --plot`. Lengths are in CSS pixels."""

from __future__ import annotations

import errno
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from parlour.core.errors import BadInput, Trouble
from parlour.core.words import listed, printable, quoted, rounded
from parlour.stats import plot_style
from parlour.stats.plot_style import HIGHLIGHT, INK, MAIN, MUTED
from parlour.storage.gamestat import RANDOM_PLAY
from parlour.storage.gamestat_text import MOST_PEGS

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

WIDTH, HEIGHT = 720, 440
FORMATS = (".png", ".svg", ".pdf")

_MOST_DOTS = 600
_DASHES = (0, (3, 2.5))


def histogram(results: Sequence[int]) -> Figure:
    """How many games left each number of pegs, and below it the average after each game."""
    with plot_style.drawing():
        figure = plot_style.blank(WIDTH, HEIGHT)
        counts = Counter(results)
        bars = plot_style.panel(figure, 38, 248, "Games", "Pegs left")
        running = plot_style.panel(figure, 322, 398, "Running average", "Game")
        last_bin = min(MOST_PEGS, max(12, max(counts, default=0) + 1))
        tallest = max(counts.values(), default=4)
        bars.set(xlim=(0.4, last_bin + 0.6), ylim=(0, tallest * 1.2))
        plot_style.ticks(bars, last_bin, 23, rows=4)
        keys: list[Artist] = []
        if results:
            latest, mean = results[-1], sum(results) / len(results)
            _bars(bars, counts, latest)
            pointer = counts[latest] + tallest * 0.06
            mark: dict[str, Any] = {"color": HIGHLIGHT, "markersize": 7, "zorder": 4}
            keys += bars.plot(latest, pointer, "v", label=f"Latest: {latest}", **mark)
            keys.append(_rule(bars, mean, INK, "-", f"Average: {rounded(mean)}"))
            _running_average(running, results)
        else:
            plot_style.nothing_yet(bars)
            running.set(xlim=(0.5, 10.5), ylim=(0, 12))
            plot_style.ticks(running, 10, 60, rows=3)
        keys.append(_rule(bars, RANDOM_PLAY, MUTED, _DASHES, f"Random play: {RANDOM_PLAY}"))
        running.axhline(RANDOM_PLAY, color=MUTED, linestyle=_DASHES, linewidth=1)
        plot_style.legend(figure, keys)
        plot_style.fit_margin(figure)
    return figure


def file_format(path: Path) -> str:
    """The kind of picture that a name asks for."""
    if path.suffix.lower() not in FORMATS:
        raise BadInput(
            f"Cannot tell what kind of picture {quoted(path.name)} should be. "
            f"End its name with {listed(FORMATS)}."
        )
    return path.suffix.lower()[1:]


def save(figure: Figure, path: Path) -> None:
    """Writes the chart on its card as a PNG, SVG or PDF, by the ending of the name."""
    picture = plot_style.rendered(figure, file_format(path))
    opened = False
    try:
        if path.is_fifo():
            raise BadInput(f"{printable(str(path))} is a pipe. Name a file for the picture.")
        with path.open("wb") as file:
            opened = True
            file.write(picture)
    except OSError as error:
        cannot = f"Cannot write {printable(str(path))}"
        if error.errno in (errno.ENOENT, errno.ENOTDIR):
            raise BadInput(f"{cannot}: there is no such folder. Create it first.") from error
        reason = f"{cannot}: {error.strerror or error}."
        if error.errno in (errno.EISDIR, errno.ENAMETOOLONG, errno.EINVAL, errno.ELOOP):
            raise BadInput(f"{reason} Choose another name.") from error
        with suppress(OSError):
            if opened and path.is_file():
                path.unlink()  # half a picture is worse than none
        raise Trouble(f"{reason} Choose a place that has room and can be written.") from error


def _bars(axes: Axes, counts: Counter[int], latest: int) -> None:
    """One collection for all the bars: Axes.bar costs a millisecond for each."""
    from matplotlib.collections import PolyCollection

    corners = [
        [(pegs - 0.4, 0), (pegs - 0.4, games), (pegs + 0.4, games), (pegs + 0.4, 0)]
        for pegs, games in counts.items()
    ]
    fills = [HIGHLIGHT if pegs == latest else MAIN for pegs in counts]
    axes.add_collection(PolyCollection(corners, facecolors=fills, linewidths=0), autolim=False)


def _rule(axes: Axes, pegs: float, colour: str, style: Any, label: str) -> Artist:
    """An upright line that passes behind the bars and shows above them."""
    return axes.axvline(pegs, color=colour, linestyle=style, linewidth=1.1, label=label, zorder=0.8)


def _running_average(axes: Axes, results: Sequence[int]) -> None:
    import numpy as np

    numbers = _sampled(len(results))
    averages = np.cumsum(results)[numbers - 1] / numbers
    low, high = min(RANDOM_PLAY, averages.min()), max(RANDOM_PLAY, averages.max())
    room = 0.8 + (high - low) * 0.1
    axes.set(xlim=_game_limits(len(results)), ylim=(low - room, high + room))
    plot_style.ticks(axes, max(len(results), 2), 50, rows=4)
    axes.fill_between(numbers, averages, low - room, color=MAIN, alpha=0.12, linewidth=0)
    # The line ends in a dot, which is all there is to see after one game.
    axes.plot(numbers[-1], averages[-1], "o", color=HIGHLIGHT, markersize=5.5, zorder=4)
    axes.plot(numbers, averages, color=MAIN, linewidth=1.8, solid_capstyle="round")


def _sampled(games: int) -> Any:
    """The numbers of the games to draw: all, or as many as can be told apart, evenly spread."""
    import numpy as np

    return np.linspace(1, games, min(games, _MOST_DOTS)).round().astype(int)


def _game_limits(games: int) -> tuple[float, float]:
    last = max(games, 2)
    return 1 - last * 0.025, last * 1.025
