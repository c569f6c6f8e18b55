"""`parlour progress`."""

import json

import click

from parlour.core.words import counted
from parlour.games import find
from parlour.stats.progress import Group
from parlour.stats.progress import progress as groups_in
from parlour.stats.series import RECENT, TIMED_RUNS, Series, mean
from parlour.storage.listing import awaiting_finish
from parlour.terminal import arguments, stored
from parlour.terminal.console import can_show, emit, paint, say, warn, width

_MOST_BARS = 30
_BARS, _ASCII_BARS = "▁▂▃▄▅▆▇█", "_.-=+*#@"


@click.command()
@arguments.as_json
def progress(as_json: bool) -> None:
    """Show how you are improving."""
    history = stored.history()
    groups = groups_in(history, warn)
    if as_json:
        emit(json.dumps([group.facts() for group in groups]))
    elif groups:
        for group in groups:
            _show_group(group)
        say("Assisted games used the coach or undo. Retries and unfinished games are left out.")
        for won in awaiting_finish(history):
            say(f"A win is not in your histogram yet: `parlour resume {won['id']}`, then finish.")
    else:
        say("No ended games yet. Play one to its end, and your progress starts here.")


def _show_group(group: Group) -> None:
    title = f"{find(group.game).title}, {group.kind}"
    help_taken = "assisted" if group.assisted else "unassisted"
    say(paint(f"{title}, {help_taken}: {counted(group.played, 'game')} played", "bold"))
    for series in group.series.values():
        _show_series(series)
    say(*(f"  {sentence}" for sentence in group.missing()), "")


def _show_series(series: Series) -> None:
    games, best = len(series.values), series.best
    average = f"{series.figure(mean(series.values))} over {counted(games, 'game')}"
    figures = average if best is None else f"best {series.single(best)}, average {average}"
    say(f"  {paint(series.measure.name, 'green')}: {figures}")
    details = [f"({series.measure.counts})", series.left_out_text()]
    for run in TIMED_RUNS if series.measure.time else ():
        if averages := series.run_averages(run):
            latest, fastest = series.figure(averages[-1]), series.figure(min(averages))
            details.append(f"Average of {run}: {latest}; at best {fastest}.")
    if games > RECENT:
        details.append(series.comparison())
    if games > 1:
        details.append(_trend(series))
    say(*(f"    {detail}" for detail in details if detail))


def _trend(series: Series) -> str:
    """A line of bars, oldest first; a long series is averaged in equal runs."""
    values = series.values
    count = max(2, min(_MOST_BARS, len(values), width() - 4))
    cuts = [len(values) * bar // count for bar in range(count + 1)]
    means = [mean(values[cuts[bar] : cuts[bar + 1]]) for bar in range(count)]
    bars = _BARS if can_show(_BARS) else _ASCII_BARS
    low, high = min(means), max(means)
    line = "".join(bars[round((value - low) / ((high - low) or 1) * 7)] for value in means)
    return f"Trend, oldest first: {line} (low {series.figure(low)}, high {series.figure(high)})"
