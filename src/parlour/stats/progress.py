"""How the player is improving: the same figures for the terminal and the page."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import fmean
from typing import Any

from parlour import games
from parlour.core.text import Measure, Result
from parlour.storage.history import History

RECENT = 10
_ENDED = """
    SELECT game, options, assisted, outcome, score, par, seconds, played_out, mistakes, lost_at
    FROM games
    WHERE outcome IS NOT NULL AND retry_of IS NULL ORDER BY ended, rowid
"""


@dataclass
class Series:
    """One figure, game by game."""

    measure: Measure
    values: list[float] = field(default_factory=list)

    def facts(self) -> dict[str, Any]:
        measure, values = self.measure, self.values
        last, before = values[-RECENT:], values[-2 * RECENT : -RECENT]
        return {
            "name": measure.name,
            "counts": measure.counts,
            "rate": measure.rate,
            "games": len(values),
            "best": None if measure.rate else (max if measure.more_is_better else min)(values),
            "mean": fmean(values),
            "last_ten": fmean(last),
            "ten_before": fmean(before) if before else None,
            "comparison": self._comparison(last, before),
        }

    def figure(self, value: float) -> str:
        return f"{value:.0%}" if self.measure.rate else f"{value:.1f}"

    def _comparison(self, last: Sequence[float], before: Sequence[float]) -> str:
        if not before:
            return f"From game {RECENT + 1} on, the last ten are compared with the ten before."
        now, then = self.figure(fmean(last)), self.figure(fmean(before))
        better = (fmean(last) > fmean(before)) == self.measure.more_is_better
        trend = "level" if now == then else "better" if better else "worse"
        earlier = "ten" if len(before) == RECENT else len(before)
        return f"Last ten {now}, the {earlier} before {then}: {trend}."


@dataclass
class Group:
    """Ended games that can fairly be compared with each other."""

    game: str
    kind: str
    assisted: bool
    played: int = 0
    series: dict[str, Series] = field(default_factory=dict)

    def facts(self) -> dict[str, Any]:
        return vars(self) | {"series": [series.facts() for series in self.series.values()]}


def progress(history: History) -> list[Group]:
    """By game and kind, unassisted first. Retries are practice, and are left out."""
    groups: dict[tuple[str, str, bool], Group] = {}
    for game, options, assisted, *stored in history.read(_ENDED):
        key = (game, _kind(game, options), bool(assisted))
        group = groups.get(key) or groups.setdefault(key, Group(*key))
        group.played += 1
        result = Result(*stored)
        for measure in games.find(game).text.MEASURES:
            if (value := measure.of(result)) is not None:
                group.series.setdefault(measure.name, Series(measure)).values.append(value)
    order = list(games.GAMES)
    return sorted(groups.values(), key=lambda g: (order.index(g.game), g.kind, g.assisted))


@lru_cache(256)
def _kind(game: str, options: str) -> str:
    return games.find(game).text.kind(json.loads(options)).words
