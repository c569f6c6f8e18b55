"""Wampus in words, and as the terminal draws it."""

import re
from collections.abc import Mapping, Sequence

from parlour.core import words
from parlour.core.rules import Event, Options, View
from parlour.core.text import MISTAKES, Drawing, Kind, Measure, Paint
from parlour.games.wampus import story
from parlour.games.wampus.cave import CHAMBERS, TUNNELS
from parlour.games.wampus.rules import Scene

MEASURES = (
    Measure(
        "escapes",
        "Escape rate",
        "share of ended games that were escapes; resigning counts against",
        lambda r: int(r.outcome == "escaped"),
        more_is_better=True,
        rate=True,
    ),
    Measure(
        "tunnels",
        "Tunnels",
        "tunnels chosen, in escapes only",
        lambda r: r.score if r.outcome == "escaped" else None,
    ),
    MISTAKES,
)

# The dodecahedron unrolled: each of its three rings joins up at the edges.
_RINGS = """\
-- 05 -------- 01 -------- 02 -------- 03 -------- 04 --------
    |           |           |           |           |
-- 06 -- 07 -- 08 -- 09 -- 10 -- 11 -- 12 -- 13 -- 14 -- 15 --
          |           |           |           |           |
-------- 17 -------- 18 -------- 19 -------- 20 -------- 16 --"""


def rules(view: View[Scene]) -> tuple[str, ...]:
    return (
        "Find the mouth of the cave: twenty chambers, with three tunnels from each.",
        "The pit kills. Bats make you bolt down a random tunnel. Meeting the wampus, you run at "
        "random or light one of six firecrackers; with none left, he eats you.",
        "Clues tell of the three chambers next to yours: a draft is the mouth, a smell the wampus "
        "and, in a fair cave, rustling is bats and an echo the pit.",
    )


def entry_help(view: View[Scene]) -> str:
    return "Type a chamber's number (run or light when you meet the wampus)"


def news(event: Event, names: Sequence[str]) -> str:
    return story.line(event)


def figures(view: View[Scene]) -> list[tuple[str, int]]:
    return [("Tunnels", view.score), ("Firecrackers", view.scene.firecrackers)]


def outcome(code: str, score: int, names: Sequence[str]) -> str:
    return "fell into the pit" if code == "fell" else code


def headline(view: View[Scene], par: int | None, names: Sequence[str]) -> str:
    said = outcome(str(view.outcome), view.score, names)
    return "You escaped!" if view.outcome == "escaped" else words.capital(said)


def entries(line: str, view: View[Scene]) -> list[str]:
    return words.entries(line)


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


def kind(options: Options) -> Kind:
    cave = options["cave"]
    if "layout" in options:
        return Kind(f"{cave}/own", f"{cave} cave, own layout")
    return Kind(cave, f"{cave} cave")


def _map(view: View[Scene], width: int) -> str:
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


DRAWINGS: Mapping[str, Drawing] = {"map": Drawing("what you have seen of the cave", _map)}
