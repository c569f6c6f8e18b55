"""Wampus in words, and as the terminal draws it."""

import re
from collections.abc import Callable, Mapping, Sequence

from parlour.core import words
from parlour.core.game import Measure, Options, Paint, View
from parlour.games.wampus.cave import CHAMBERS, TUNNELS
from parlour.games.wampus.rules import Scene

RULES: tuple[str, ...] = (
    "Find the mouth of the cave: twenty chambers, with three tunnels from each.",
    "The pit kills. Bats make you bolt down a random tunnel. Meeting the wampus, you",
    "run at random or light one of six firecrackers; with none left, he eats you.",
    "Clues tell of the three chambers next to yours: a draft is the mouth, a smell",
    "the wampus and, in a fair cave, rustling is bats and an echo the pit.",
)
ENTRY_HELP = "Type a chamber's number (run or light when you meet the wampus)"

# The dodecahedron unrolled: each of its three rings joins up at the edges.
_RINGS = """\
-- 05 -------- 01 -------- 02 -------- 03 -------- 04 --------
    |           |           |           |           |
-- 06 -- 07 -- 08 -- 09 -- 10 -- 11 -- 12 -- 13 -- 14 -- 15 --
          |           |           |           |           |
-------- 17 -------- 18 -------- 19 -------- 20 -------- 16 --"""


def entries(line: str) -> list[str]:
    return words.entries(line)


def is_piece(view: View[Scene], name: str) -> bool:
    return name in map(str, CHAMBERS)


def draw(view: View[Scene], names: Sequence[str], paint: Paint) -> str:
    scene = view.scene
    if cave := scene.revealed:
        return (
            f"The cave revealed: the mouth is chamber {cave.mouth}, the pit {cave.pit} and "
            f"the wampus's den {cave.wampus}.\nThe bats are in "
            f"{words.listed(cave.bats, 'and')}. You started in {cave.start}."
        )
    if scene.facing:
        return "Type run or light."
    left = f"{words.counted(scene.firecrackers, 'firecracker')} left."
    return f"Tunnels lead to {paint(words.listed(TUNNELS[scene.chamber], 'and'), 'green')}. {left}"


def prompt(view: View[Scene], names: Sequence[str]) -> str:
    return "Run or light" if view.scene.facing else f"From {view.scene.chamber} to"


def summary(view: View[Scene], par: int | None) -> str:
    return words.counted(view.score, "tunnel")


def kind(options: Options) -> str:
    return f"{options['cave']} cave" + (", own layout" if "layout" in options else "")


def measures(outcome: str, score: int, par: int | None) -> list[Measure]:
    free = outcome == "escaped"
    counts = "share of ended games that were escapes; resigning counts against"
    rate = Measure("Escape rate", counts, int(free), more_is_better=True, rate=True)
    return [rate, Measure("Tunnels", "tunnels chosen, in escapes only", score)] if free else [rate]


def _map(view: View[Scene]) -> str:
    scene = view.scene

    def mark(found: re.Match[str]) -> str:
        chamber = int(found[0])
        form = "[{:2}]" if chamber == scene.chamber else "({:2})" if scene.seen[chamber - 1] else ""
        return (form or " {:2} ").format(chamber)

    lines = [re.sub(r" \d\d ", mark, _RINGS), "[ ] you are here; ( ) visited; rows wrap round.", ""]
    for chamber, seen in zip(CHAMBERS, scene.seen, strict=True):
        if seen:
            noticed = ", ".join([seen.met.upper()] if seen.met else seen.clues) or "no clue"
            tunnels = " ".join(f"{c:2}" for c in TUNNELS[chamber])
            lines.append(f"Chamber {chamber:2}, tunnels to {tunnels}: {noticed}")
    return "\n".join(lines)


PICTURES: Mapping[str, Callable[[View[Scene]], str]] = {"map": _map}
