"""The odds as figures to lay over the map: one layer for any hazard, and one for each thing."""

from parlour.core.coach import Layer
from parlour.core.marks import Value
from parlour.core.words import percent
from parlour.games.wampus.cave import CHAMBERS, SOURCES
from parlour.games.wampus.odds import Odds

_HOLDING = {
    "hazard": "a hazard (the pit, bats or the wampus)",
    "pit": "the pit",
    "bats": "bats",
    "wampus": "the wampus",
    "mouth": "the mouth",
}


def layers(odds: Odds) -> tuple[Layer, ...]:
    visited = odds.known.visited
    met = {c for c in visited if any(odds.of(thing)[c] == 1 for thing in SOURCES.values())}
    details = {str(c): said for c in CHAMBERS if c not in met and (said := _details(odds, c))}

    def layer(code: str, holding: str) -> Layer:
        values = {
            str(chamber): Value(text=percent(chance), good=bool(chance) == (code == "mouth"))
            for chamber, chance in odds.of(code).items()
            if chamber not in met and (chance or chamber not in visited)
        }
        text = f"Each chamber shows its exact chance of holding {holding}, from what you have seen."
        return Layer(code, code.capitalize(), text, {"values": values, "details": details})

    return tuple(layer(code, holding) for code, holding in _HOLDING.items())


def _details(odds: Odds, chamber: int) -> str:
    chances = ((thing, odds.of(thing)[chamber]) for thing in SOURCES.values())
    return ", ".join(f"{thing} {percent(chance)}" for thing, chance in chances if chance)
