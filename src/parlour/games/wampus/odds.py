"""Exact odds, by counting in whole numbers the layouts that fit what the player knows.

Placements of the pit and the bats are sorted into a few groups. Within a group, all leave the
same room for the mouth and the wampus, and all make his flights equally likely.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from parlour.games.wampus.cave import CHAMBERS, TUNNELS
from parlour.games.wampus.knowledge import Knowledge
from parlour.games.wampus.placements import BATS, NEITHER, PIT, SHARES, falls, stops

THINGS = ("mouth", "pit", "wampus", "bats")


class _Group(NamedTuple):
    placements: int
    weight: int
    """In proportion to the chance of the flights seen."""
    mouths: int
    """How many chambers are left for the mouth; then for the wampus; then for both."""
    lairs: int
    shared: int


class Odds:
    """The chance of each thing in each chamber. A chance is 0 or 1 only when that is proved."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        groups = _groups(known)
        self._layouts = _merged(
            (g.weight * (g.mouths * g.lairs - g.shared), g.placements) for g in groups
        )
        # With one of the two put in a chamber, the other loses it if it could have had it.
        self._given_mouth = [
            _merged((g.weight * (g.lairs - lost), g.placements) for g in groups) for lost in (0, 1)
        ]
        self._given_lair = [
            _merged((g.weight * (g.mouths - lost), g.placements) for g in groups) for lost in (0, 1)
        ]
        self.total = _weigh(self._layouts, known.placements)
        """The weight of all layouts that fit."""
        self.mouth = {c: self._mouth_in(c) / self.total for c in CHAMBERS}
        wampus = {c: self._wampus_in(c, known.placements) for c in CHAMBERS}
        pit = {c: _weigh(self._layouts, PIT[c]) for c in CHAMBERS}
        bats = {c: _weigh(self._layouts, BATS[c]) for c in CHAMBERS}
        self.wampus, self.pit, self.bats = (
            {c: weights[c] / self.total for c in CHAMBERS} for weights in (wampus, pit, bats)
        )
        self.hazard = {c: (wampus[c] + pit[c] + bats[c]) / self.total for c in CHAMBERS}
        self._deaths: dict[int, int] = {}

    def of(self, thing: str) -> dict[int, float]:
        """The chance in each chamber of one of THINGS, or of any `hazard`."""
        chances: dict[int, float] = getattr(self, thing)
        return chances

    def table(self) -> dict[str, list[float]]:
        """Twenty chances for each thing, chamber 1 first."""
        return {thing: list(self.of(thing).values()) for thing in THINGS}

    def is_empty(self, chamber: int) -> bool:
        """Whether it is proved to hold no pit, bats or wampus."""
        return not self.hazard[chamber]

    def risk(self, *chambers: int) -> float:
        """The chance of dying before the next choice, on entering one of these at random."""
        return sum(map(self._death, chambers)) / (self.total * SHARES * len(chambers))

    def _death(self, entered: int) -> int:
        if entered not in self._deaths:
            death = 0
            if self.pit[entered] or self.bats[entered]:
                death += sum(share * _weigh(self._layouts, some) for share, some in falls(entered))
            if not self.known.firecrackers:
                death += sum(share * self._wampus_in(c, some) for c, share, some in stops(entered))
            self._deaths[entered] = death
        return self._deaths[entered]

    def _mouth_in(self, chamber: int) -> int:
        if chamber not in self.known.mouths:
            return 0
        return _weigh(self._given_mouth[chamber in self.known.lairs], NEITHER[chamber])

    def _wampus_in(self, chamber: int, placements: int) -> int:
        if chamber not in self.known.lairs:
            return 0
        return _weigh(self._given_lair[chamber in self.known.mouths], placements & NEITHER[chamber])


@lru_cache(maxsize=32)
def odds_of(known: Knowledge) -> Odds:
    return Odds(known)


def _groups(known: Knowledge) -> list[_Group]:
    weights = {1: known.placements}
    for flight in known.flights:
        # The draft sensed after the bang tells whether the mouth took one of his three ways out.
        spared = _by_count(known.placements, TUNNELS[flight.chamber])
        ways = {count - ("draft" in flight.clues): some for count, some in spared.items()}
        weights = _merged(
            (weight * (6 // count), old & some)
            for weight, old in weights.items()
            for count, some in ways.items()
            if count > 0
        )
    mouths, lairs = known.mouths, known.lairs
    return [
        _Group(placements, weight, shared + mouth, shared + lair, shared)
        for shared, first in _by_count(known.placements, mouths & lairs).items()
        for mouth, second in _by_count(first, mouths - lairs).items()
        for lair, third in _by_count(second, lairs - mouths).items()
        for weight, fourth in weights.items()
        if (placements := third & fourth)
    ]


def _by_count(placements: int, chambers: Iterable[int]) -> dict[int, int]:
    """Placements sorted by how many of these chambers they leave without pit or bats."""
    counts = {0: placements}
    for chamber in chambers:
        before, counts = counts, defaultdict(int)
        for count, some in before.items():
            spared = some & NEITHER[chamber]
            if spared:
                counts[count + 1] |= spared
            if spared != some:
                counts[count] |= some ^ spared
    return counts


def _merged(weighted: Iterable[tuple[int, int]]) -> dict[int, int]:
    """One set of placements for each weight."""
    merged: dict[int, int] = defaultdict(int)
    for weight, placements in weighted:
        if weight > 0 and placements:
            merged[weight] |= placements
    return merged


def _weigh(weighted: dict[int, int], placements: int) -> int:
    return sum(weight * (some & placements).bit_count() for weight, some in weighted.items())
