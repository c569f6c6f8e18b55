"""The charts, drawn by the same code for the page and for files. Lengths are in CSS pixels."""

from __future__ import annotations

import errno
import io
import logging
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour.errors import BadInput, Trouble
from parlour.stats.gamestat import RANDOM_PLAY
from parlour.stats.gamestat_text import MOST_PEGS
from parlour.words import listed, printable, quoted

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

HISTOGRAM_HEIGHT = 440
TREND_HEIGHT = 240
NARROWEST, WIDEST = 280, 900
FORMATS = (".png", ".svg", ".pdf")

_DPI = 96
_POINT = 72 / _DPI  # Matplotlib sizes text and lines in points
_TEXT = 12 * _POINT
_MOST_DOTS = 600
_DASHES = (0, (3, 2.5))

# Matplotlib's settings and fonts are shared by all threads, even between separate figures.
_LOCK = threading.RLock()


class Palette(NamedTuple):
    card: str
    ink: str
    muted: str
    grid: str
    main: str
    highlight: str


THEMES = {
    "light": Palette("#fffaf0", "#2b2118", "#6b5b4a", "#e6d9c2", "#2f6b4f", "#b4532a"),
    "dark": Palette("#26201a", "#f3e9d8", "#b9a991", "#43382d", "#7fc29b", "#f0a35e"),
}


def histogram(results: Sequence[int], theme: str = "light", width: int = 720) -> Figure:
    """How many games left each number of pegs, and below it the average after each game."""
    with _drawing():
        figure, colours = _figure(theme, width, HISTOGRAM_HEIGHT)
        narrow = figure.bbox.width < 480
        counts = Counter(results)
        top = 76 if narrow else 58
        bars = _panel(figure, colours, top, 262, "Games", "Pegs left")
        running = _panel(figure, colours, 330, 398, "Running average", "Game")
        last_bin = min(MOST_PEGS, max(12, max(counts, default=0) + 1))
        tallest = max(counts.values(), default=4)
        bars.set(xlim=(0.4, last_bin + 0.6), ylim=(0, tallest * 1.15))
        _ticks(bars, last_bin, pitch=22, rows=4)
        keys: list[Artist] = []
        if results:
            latest, mean = results[-1], sum(results) / len(results)
            fills = [colours.highlight if pegs == latest else colours.main for pegs in counts]
            bars.bar(list(counts), list(counts.values()), 0.8, color=fills, linewidth=0)
            pointer = counts[latest] + tallest * 0.06
            mark: dict[str, Any] = {"color": colours.highlight, "markersize": 7, "zorder": 4}
            keys += bars.plot(latest, pointer, "v", label=f"Latest game {latest}", **mark)
            keys.append(_rule(bars, mean, colours.ink, "-", f"Average {mean:.1f}"))
            _running_average(running, results, colours)
        else:
            _nothing_yet(bars, colours)
            running.set(xlim=(0.5, 10.5), ylim=(0, 12))
            _ticks(running, 10, pitch=22, rows=3)
        keys.append(_rule(bars, RANDOM_PLAY, colours.muted, _DASHES, f"Random play {RANDOM_PLAY}"))
        running.axhline(RANDOM_PLAY, color=colours.muted, linestyle=_DASHES, linewidth=1)
        _legend(figure, colours, keys, 2 if narrow else 3)
        _fit_margin(figure)
    return figure


def trend(
    values: Sequence[float], label: str, rate: bool = False, theme: str = "light", width: int = 720
) -> Figure:
    """A dot for each game and the average of the last ten. With `rate`, values are 1 or 0."""
    import numpy as np

    with _drawing():
        figure, colours = _figure(theme, width, TREND_HEIGHT)
        axes = _panel(figure, colours, 58, TREND_HEIGHT - 42, label, "Game")
        games = len(values)
        heights = np.asarray(values, dtype=float) * (100 if rate else 1)
        low, high = (0, 100) if rate else (heights.min(initial=0), heights.max(initial=1))
        room = (high - low) * 0.07
        axes.set(xlim=_game_limits(games), ylim=(low - room, high + room))
        _ticks(axes, max(games, 2), pitch=22, rows=4)
        if rate:
            axes.set_yticks([0, 50, 100], ["0%", "50%", "100%"])
        if games:
            sums = np.concatenate([[0], heights.cumsum()])
            numbers = _sampled(games)
            before = np.maximum(numbers - 10, 0)
            averages = (sums[numbers] - sums[before]) / (numbers - before)
            dots: dict[str, Any] = {"markersize": 4.5 if games < 80 else 2.5, "markeredgewidth": 0}
            keys = axes.plot(
                numbers, heights[numbers - 1], "o", color=colours.muted, alpha=0.6, **dots
            )
            keys += _line(axes, numbers, averages, colours)
            keys[0].set_label("Game")
            keys[1].set_label("Rate in the last ten" if rate else "Average of last ten")
            _legend(figure, colours, keys, 2)
        else:
            _nothing_yet(axes, colours)
        _fit_margin(figure)
    return figure


def png(figure: Figure) -> bytes:
    """The chart for the page: transparent, with two device pixels to a CSS pixel."""
    return _rendered(figure, "png", transparent=True, pil_kwargs={"compress_level": 2})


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
    picture = _rendered(figure, file_format(path))
    opened = False
    try:
        if path.exists() and path.is_fifo():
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


@contextmanager
def _drawing() -> Iterator[None]:
    # With no folder for its settings, Matplotlib makes do with a temporary one, but complains.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    with _LOCK:
        try:
            import matplotlib.figure
            import matplotlib.style
        except (ImportError, OSError, ValueError) as error:
            raise Trouble(f"Cannot draw, because Matplotlib did not start: {error}") from error
        # "default" sets aside the player's own matplotlibrc, which would upset the layout.
        ours = {"font.size": _TEXT, "text.parse_math": False, "axes.unicode_minus": False}
        with matplotlib.style.context(["default", ours]):
            yield


def _rendered(figure: Figure, kind: str, **options: Any) -> bytes:
    picture = io.BytesIO()
    with _drawing():
        figure.savefig(picture, format=kind, dpi=2 * _DPI, **options)
    return picture.getvalue()


def _figure(theme: str, width: int, height: int) -> tuple[Figure, Palette]:
    from matplotlib.figure import Figure

    if theme not in THEMES:
        raise BadInput(f"There is no theme {quoted(theme)}. Choose {listed(THEMES)}.")
    if not NARROWEST <= width <= WIDEST:
        raise BadInput(f"A chart is from {NARROWEST} to {WIDEST} pixels wide, not {width}.")
    # The hair's breadth keeps a width from being rounded down to the pixel before.
    inches = ((width + 1e-6) / _DPI, (height + 1e-6) / _DPI)
    return Figure(inches, _DPI, facecolor=THEMES[theme].card), THEMES[theme]


def _panel(figure: Figure, colours: Palette, top: int, bottom: int, up: str, along: str) -> Axes:
    """Axes between two distances from the top. They are placed by hand: a layout engine is slow."""
    width, height = figure.bbox.size
    place = (40 / width, 1 - bottom / height, 1 - 56 / width, (bottom - top) / height)
    axes = figure.add_axes(place, facecolor="none", axisbelow=True)
    axes.spines[["left", "top", "right"]].set_visible(False)
    axes.spines["bottom"].set(color=colours.muted, linewidth=_POINT)
    axes.tick_params(length=0, pad=6 * _POINT, labelcolor=colours.muted)
    axes.grid(axis="y", color=colours.grid, linewidth=_POINT)
    axes.set_xlabel(along, color=colours.ink)
    axes.xaxis.set_label_coords(0.5, -24 / (bottom - top))
    # The upright label reads across, as a heading: it is easier to read and leaves more width.
    heading: dict[str, Any] = {"family": "serif", "weight": "bold", "size": 13 * _POINT}
    axes.set_ylabel(up, color=colours.ink, rotation=0, ha="left", va="baseline", **heading)
    axes.yaxis.set_label_coords(8 / width, 1 - (top - 12) / height, figure.transFigure)
    axes.set_title("", y=1)  # a fixed place saves measuring every tick label
    return axes


def _ticks(axes: Axes, last: int, pitch: int, rows: int) -> None:
    """Whole numbers on both axes, as many as there is room for."""
    from matplotlib.ticker import MaxNLocator

    room = axes.bbox.width - 24
    pitch = pitch if last <= MOST_PEGS else 24 + 8 * len(f"{last:,}")
    steps = (size * 10**power for power in range(12) for size in (1, 2, 5))
    step = next(step for step in steps if last / step * pitch <= room)
    along = range(1, last + 1, step) if step <= 2 and last <= MOST_PEGS else None
    along_ticks = list(along or [1, *range(step, last + 1, step)])
    axes.set_xticks(along_ticks, [f"{tick:,}" for tick in along_ticks])
    low, high = axes.get_ylim()
    levels = MaxNLocator(rows, integer=True, steps=[1, 2, 5, 10]).tick_values(low, high)
    up = [round(level) for level in levels if low <= level <= high]
    axes.set_yticks(up, [f"{level:,}" for level in up])


def _fit_margin(figure: Figure) -> None:
    """Makes room at the left for the longest figure on any upright axis."""
    labels = [label.get_text() for axes in figure.axes for label in axes.get_yticklabels()]
    left = 16 + 8 * max(2, *(len(label) + label.count("%") / 2 for label in labels))
    width = figure.bbox.width
    for axes in figure.axes:
        _, bottom, _, height = axes.get_position().bounds
        axes.set_position((left / width, bottom, 1 - (left + 16) / width, height))


def _legend(figure: Figure, colours: Palette, keys: Sequence[Artist], columns: int) -> None:
    figure.legend(
        handles=keys,
        loc="upper right",
        ncols=columns,
        frameon=False,
        labelcolor=colours.ink,
        borderaxespad=0.3,
        columnspacing=1.1,
        handlelength=1.2,
        handletextpad=0.4,
    )


def _rule(axes: Axes, pegs: float, colour: str, style: Any, label: str) -> Artist:
    return axes.axvline(pegs, color=colour, linestyle=style, linewidth=1.1, label=label)


def _running_average(axes: Axes, results: Sequence[int], colours: Palette) -> None:
    import numpy as np

    numbers = _sampled(len(results))
    averages = np.cumsum(results)[numbers - 1] / numbers
    axes.set(xlim=_game_limits(len(results)), ylim=(0, max(10, averages.max()) * 1.12))
    _ticks(axes, max(len(results), 2), pitch=22, rows=3)
    axes.fill_between(numbers, averages, color=colours.main, alpha=0.12, linewidth=0)
    _line(axes, numbers, averages, colours)


def _line(axes: Axes, numbers: Any, heights: Any, colours: Palette) -> list[Any]:
    """A line that ends in a dot, which is all there is to see after one game."""
    axes.plot(numbers[-1], heights[-1], "o", color=colours.highlight, markersize=5.5, zorder=4)
    return axes.plot(numbers, heights, color=colours.main, linewidth=1.8, solid_capstyle="round")


def _sampled(games: int) -> Any:
    """The numbers of the games to draw: all, or as many as can be told apart, evenly spread."""
    import numpy as np

    return np.linspace(1, games, min(games, _MOST_DOTS)).round().astype(int)


def _game_limits(games: int) -> tuple[float, float]:
    last = max(games, 2)
    return 1 - last * 0.025, last * 1.025


def _nothing_yet(axes: Axes, colours: Palette) -> None:
    card = {"facecolor": colours.card, "linewidth": 0, "pad": 5}
    words: dict[str, Any] = {"color": colours.muted, "ha": "center", "va": "center", "bbox": card}
    axes.text(0.5, 0.55, "No finished games yet", transform=axes.transAxes, **words)
