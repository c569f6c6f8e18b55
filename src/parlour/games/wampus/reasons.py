"""The odds in words. Every sentence states only what the trail proves."""

from parlour.core.words import listed, percent
from parlour.games.wampus.cave import CHAMBERS, CLUES, TUNNELS
from parlour.games.wampus.odds import THINGS, Odds

_SOURCES = {"echo": "pit", "rustle": "bats", "smell": "wampus"}


def told_apart(first: float, second: float) -> tuple[str, str]:
    """Two chances, with the decimals that it takes to show a difference."""
    places = next((n for n in range(4) if percent(first, n) != percent(second, n)), 1)
    return percent(first, places), percent(second, places)


def table(odds: Odds) -> str:
    blocks = []
    for half in (slice(10), slice(10, None)):
        rows = {"Chamber": [str(chamber) for chamber in CHAMBERS[half]]}
        for thing, chances in odds.table().items():
            rows[thing] = [percent(chance) if chance else "-" for chance in chances[half]]
        lines = (f"{name:7}" + "".join(f"{c:>6}" for c in cells) for name, cells in rows.items())
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def narrow_table(odds: Odds) -> str:
    """The same with a line for each chamber, for a terminal of 40 columns."""
    rows: list[tuple[str, ...]] = [("Chamber", *THINGS)]
    for chamber in CHAMBERS:
        chances = (odds.of(thing)[chamber] for thing in THINGS)
        rows.append((str(chamber), *(percent(chance) if chance else "-" for chance in chances)))
    return "\n".join("".join(f"{cell:>7}" for cell in row) for row in rows)


def why(odds: Odds, chamber: int) -> str:
    """What is known of an unvisited chamber, and how."""
    if odds.mouth[chamber] == 1:
        return f"{chamber} is the mouth: no other chamber fits what you have seen."
    if odds.is_empty(chamber):
        return f"{chamber} is safe: {_proof(odds, chamber)}."
    chances = {
        "the pit": odds.pit[chamber],
        "bats": odds.bats[chamber],
        "the wampus": odds.wampus[chamber],
        "the mouth": odds.mouth[chamber],
    }
    holds = listed(f"{thing} ({percent(chance)})" for thing, chance in chances.items() if chance)
    verb = "holds" if 1 in chances.values() else "may hold"
    if risk := odds.risk(chamber):
        bolt = ", counting a bolt from the bats" if odds.bats[chamber] else ""
        return f"{chamber} {verb} {holds}: the chance of death is {percent(risk, 1)}{bolt}."
    return f"{chamber} {verb} {holds}, but entering it cannot kill you."


def _proof(odds: Odds, chamber: int) -> str:
    """Why a chamber is empty: the clues missing next door, then what else accounts for it."""
    known, clauses = odds.known, []
    silent: dict[int, set[str]] = {beside: set() for beside in TUNNELS[chamber]}
    for step in known.stale | known.fresh:
        if step.chamber in silent and not step.met:
            absent = set(CLUES[known.cave]) - step.clues
            silent[step.chamber] |= absent if step in known.fresh else absent - {"smell"}
    unproved = list(_SOURCES)
    for beside in sorted(silent, key=lambda c: -len(silent[c] - {"draft"})):
        if missing := [clue for clue in unproved if clue in silent[beside]]:
            unproved = [clue for clue in unproved if clue not in missing]
            sounds = [clue for clue in missing if clue != "smell"]
            senses = [f"heard no {listed(sounds)}"] if sounds else []
            senses += ["smelled no wampus"] if "smell" in missing else []
            clauses.append(f"you {listed(senses, 'and')} in {beside}")
    deduced = []
    for thing in map(_SOURCES.__getitem__, unproved):
        places = [c for c, chance in enumerate(odds.table()[thing], 1) if chance]
        if len(places) > 3:
            deduced.append(f"the {thing}")
        else:
            joint = "and" if thing == "bats" else "or"
            clauses.append(f"the {thing} must be in {listed(places, joint)}")
    if deduced:
        clauses.append(f"all you have seen, taken together, rules out {listed(deduced, 'and')}")
    return "; ".join(clauses)
