"""Checks the reasons of a review from the rules alone. It imports nothing from Parlour."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

Pegs = frozenset[str]
SQUARE = ((1, 0), (0, 1))
TRIANGULAR = ((1, 0), (0, 1), (1, 1))
CROSS = frozenset(
    column + row for column in "abcdefg" for row in "1234567" if column in "cde" or row in "345"
)


class Checker:
    def __init__(self, holes: Iterable[str] = CROSS, lines: Iterable[tuple[int, int]] = SQUARE):
        self.holes = frozenset(holes)
        self.jumps: dict[str, tuple[str, str, str]] = {}
        for right, down in lines:
            for hole in sorted(self.holes):
                a, b, c = (
                    f"{chr(ord(hole[0]) + n * right)}{int(hole[1]) + n * down}" for n in range(3)
                )
                if {b, c} <= self.holes:
                    self.jumps |= {f"{a}-{c}": (a, b, c), f"{c}-{a}": (c, b, a)}

    def open_jumps(self, pegs: Pegs) -> dict[str, Pegs]:
        return {
            name: (pegs - {a, b}) | {c}
            for name, (a, b, c) in self.jumps.items()
            if a in pegs and b in pegs and c not in pegs
        }

    def played(self, pegs: Pegs, moves: Iterable[str]) -> Pegs:
        for move in moves:
            pegs = self.open_jumps(pegs)[move]
        return pegs

    def futures(self, pegs: Pegs) -> Iterator[Pegs]:
        """The position, and every one that can follow it."""
        level = {pegs}
        while level:
            yield from level
            level = {after for before in level for after in self.open_jumps(before).values()}

    def last_holes(self, pegs: Pegs) -> set[str]:
        """The holes that the diagonal colourings leave open to a last peg."""

        def parities(some: Iterable[str], way: int) -> tuple[int, int]:
            colours = [(ord(hole[0]) + way * int(hole[1])) % 3 for hole in some]
            first, second, third = map(colours.count, range(3))
            return (first + second) % 2, (second + third) % 2

        ways = (1,) if "a1-c3" in self.jumps else (1, -1)
        return {h for h in self.holes if all(parities([h], w) == parities(pegs, w) for w in ways)}

    def confirm(
        self, reason: Mapping[str, Any], pegs: Pegs, best_before: int, last: str | None = None
    ) -> None:
        """That the reason is true of the pegs, and shows that the earlier best is out of reach.

        `last` is the one hole that matters: a target, or d4 in a game from the standard start.
        """
        if reason["kind"] == "stranded":
            stuck = set(reason["holes"])
            assert stuck
            assert all(stuck <= future for future in self.futures(pegs))
            fewest = len(stuck) + (stuck != pegs)
            assert fewest > best_before or (last is not None and last not in pegs)
        elif reason["kind"] == "count":
            weights = dict.fromkeys(self.holes, 0) | reason["weights"]
            assert set(weights) == self.holes
            assert all(type(n) is int and abs(n) <= 21 for n in weights.values())
            assert all(weights[a] + weights[b] >= weights[c] for a, b, c in self.jumps.values())
            assert best_before == 1
            total, ends = sum(weights[h] for h in pegs), [last] if last else self.last_holes(pegs)
            assert all(total < weights[hole] for hole in ends)
        else:
            assert reason == {"kind": "search"}
