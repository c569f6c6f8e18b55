"""The history and progress, as tables."""

import sys
import textwrap
from statistics import fmean
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from parlour.core.words import counted
from parlour.games import find
from parlour.stats.progress import Group, Series
from parlour.terminal.console import can_show, is_plain, paint, say

_TREND_MARKS = 30
_BARS = "▁▂▃▄▅▆▇█"


def show_history(games: list[dict[str, Any]]) -> None:
    if not games:
        say("No games yet. Start one with `parlour`, or `parlour letters` in the terminal.")
        return
    table = Table("Id", "Started", "Game", "Outcome", "Score", "Notes", box=box.SIMPLE_HEAD)
    table.show_edge = table.pad_edge = False
    table.collapse_padding = True
    table.columns[0].no_wrap = True
    table.columns[4].justify = "right"
    for game in games:
        table.add_row(
            game["id"],
            game["started"][:16].replace("T", " "),
            f"{find(game['game']).title}, {game['kind']}",
            game["outcome"] or "unfinished",
            str(game["score"]),
            "retry" if game["retry_of"] else "assisted" if game["assisted"] else "",
        )
    terminal = sys.stdout.isatty()
    console = Console(force_terminal=terminal and not is_plain(), width=None if terminal else 160)
    console.print(table)
    say("The score is moves (rounds in a race), tunnels, or pegs left.")


def show_progress(groups: list[Group]) -> None:
    if not groups:
        say("No ended games yet. Play one to its end, and your progress starts here.")
        return
    for group in groups:
        title = f"{find(group.game).title}, {group.kind}"
        help_taken = "assisted" if group.assisted else "unassisted"
        say(paint(f"{title}, {help_taken}: {counted(group.played, 'game')} played", "bold"))
        for series in group.series.values():
            facts = series.facts()
            best = "" if facts["best"] is None else f"best {facts['best']}, average "
            mean = f"{series.figure(facts['mean'])} over {counted(facts['games'], 'game')}"
            say(f"  {paint(facts['name'], 'green')}: {best}{mean}")
            say(textwrap.indent(textwrap.fill(f"({facts['counts']})", 74), "    "))
            if facts["ten_before"] is not None:
                say(f"    {facts['comparison']}")
            if facts["games"] > 1:
                say(f"    {_trend(series)}")
        say("")
    say("Assisted games used the coach or undo. Retries and unfinished games are left out.")


def _trend(series: Series) -> str:
    """A line of bars, oldest first; a long series is averaged in equal runs."""
    values, marks = series.values, min(_TREND_MARKS, len(series.values))
    cuts = [len(values) * mark // marks for mark in range(marks + 1)]
    means = [fmean(values[cuts[mark] : cuts[mark + 1]]) for mark in range(marks)]
    bars = _BARS if can_show(_BARS) else "_.-=+*#@"
    low, high = min(means), max(means)
    line = "".join(bars[round((mean - low) / ((high - low) or 1) * 7)] for mean in means)
    return f"Trend, oldest first: {line}  (low {series.figure(low)}, high {series.figure(high)})"
