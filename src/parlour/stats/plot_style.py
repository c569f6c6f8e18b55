"""The look of the histogram's file: colours, type, panels and ticks. Lengths are in CSS pixels."""

from __future__ import annotations

import io
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from parlour.core.errors import Trouble

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

CARD, GRID, INK, MUTED = "#fffaf0", "#e6d9c2", "#2b2118", "#6b5b4a"
MAIN, HIGHLIGHT = "#2f6b4f", "#b4532a"

_DPI = 96
_POINT = 72 / _DPI  # Matplotlib sizes text and lines in points
_TEXT = 12 * _POINT


@contextmanager
def drawing() -> Iterator[None]:
    # With no folder for its settings, Matplotlib makes do with a temporary one, but complains.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    # Files need no backend, and Matplotlib refuses to start if it does not know the one named.
    backend = os.environ.pop("MPLBACKEND", None)
    try:
        import matplotlib.figure
        import matplotlib.style
    except (ImportError, OSError, ValueError) as error:
        raise Trouble(f"Cannot draw, because Matplotlib did not start: {error}") from error
    finally:
        if backend is not None:
            os.environ["MPLBACKEND"] = backend
    # "default" sets aside the player's own matplotlibrc, which would upset the layout.
    ours = {"font.size": _TEXT, "text.parse_math": False, "axes.unicode_minus": False}
    with matplotlib.style.context(["default", ours]):
        yield


def rendered(figure: Figure, kind: str) -> bytes:
    picture = io.BytesIO()
    with drawing():
        figure.savefig(picture, format=kind, dpi=2 * _DPI)
    return picture.getvalue()


def blank(width: int, height: int) -> Figure:
    from matplotlib.figure import Figure

    # The hair's breadth keeps a width from being rounded down to the pixel before.
    inches = ((width + 1e-6) / _DPI, (height + 1e-6) / _DPI)
    return Figure(inches, _DPI, facecolor=CARD)


def panel(figure: Figure, top: int, bottom: int, up: str, along: str) -> Axes:
    """Axes between two distances from the top. They are placed by hand: a layout engine is slow."""
    width, height = figure.bbox.size
    place = (40 / width, 1 - bottom / height, 1 - 56 / width, (bottom - top) / height)
    axes = figure.add_axes(place, facecolor="none", axisbelow=True)
    axes.spines[["left", "top", "right"]].set_visible(False)
    axes.spines["bottom"].set(color=MUTED, linewidth=_POINT)
    axes.tick_params(length=0, pad=6 * _POINT, labelcolor=MUTED)
    axes.grid(axis="y", color=GRID, linewidth=_POINT)
    axes.set_xlabel(along, color=INK)
    axes.xaxis.set_label_coords(0.5, -24 / (bottom - top))
    # The upright label reads across, as a heading: it is easier to read and leaves more width.
    heading: dict[str, Any] = {"family": "serif", "weight": "bold", "size": 13 * _POINT}
    axes.set_ylabel(up, color=INK, rotation=0, ha="left", va="baseline", **heading)
    axes.yaxis.set_label_coords(8 / width, 1 - (top - 12) / height, figure.transFigure)
    axes.set_title("", y=1)  # a fixed place saves measuring every tick label
    return axes


def ticks(axes: Axes, last: int, pitch: int, rows: int) -> None:
    """Whole numbers on both axes; those from 1 to `last` stand at least `pitch` apart."""
    from matplotlib.ticker import MaxNLocator

    steps = (size * 10**power for power in range(12) for size in (1, 2, 5))
    step = next(step for step in steps if last / step * pitch <= axes.bbox.width)
    along = range(1, last + 1, step) if step <= 2 else [1, *range(step, last + 1, step)]
    axes.set_xticks(along, [_short(tick) for tick in along])
    low, high = axes.get_ylim()
    levels = MaxNLocator(rows, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1).tick_values(
        low, high
    )
    up = [round(level) for level in levels if low <= level <= high]
    axes.set_yticks(up, [_short(level) for level in up])


def _short(number: int) -> str:
    if number >= 1_000_000:
        return f"{number / 1_000_000:g}M"
    return f"{number / 1000:g}k" if number >= 1000 else str(number)


def fit_margin(figure: Figure) -> None:
    """Makes room at the left for the longest figure on any upright axis."""
    labels = [label.get_text() for axes in figure.axes for label in axes.get_yticklabels()]
    left = 16 + 8 * max(2, *map(len, labels))
    width = figure.bbox.width
    for axes in figure.axes:
        _, bottom, _, height = axes.get_position().bounds
        axes.set_position((left / width, bottom, 1 - (left + 16) / width, height))


def legend(figure: Figure, keys: Sequence[Artist]) -> None:
    figure.legend(
        handles=keys,
        loc="upper right",
        ncols=len(keys),
        frameon=False,
        labelcolor=INK,
        borderaxespad=0.3,
        columnspacing=1.1,
        handlelength=1.2,
        handletextpad=0.4,
    )


def nothing_yet(axes: Axes) -> None:
    card = {"facecolor": CARD, "linewidth": 0, "pad": 5}
    words: dict[str, Any] = {"color": MUTED, "ha": "center", "va": "center", "bbox": card}
    axes.text(0.5, 0.55, "No finished games yet", transform=axes.transAxes, **words)
