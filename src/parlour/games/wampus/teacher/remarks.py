"""What to say of a chamber or a choice. The odds decide each claim, and the clues explain it."""

from collections.abc import Iterable

from parlour.core.marks import Marks, Remark
from parlour.core.words import capital, counted, listed, percent
from parlour.games.wampus.advice import run_and_light
from parlour.games.wampus.cave import TUNNELS
from parlour.games.wampus.odds import Odds
from parlour.games.wampus.reasons import told_apart
from parlour.games.wampus.teacher.evidence import HAZARDS, NAMES, evidence_of

SLIGHT = 0.01
"""A mistake that adds less than this to the chance of death is not worth a player's study."""


def pieces(chambers: Iterable[int]) -> list[str]:
    return [str(chamber) for chamber in sorted(set(chambers))]


def joined(*parts: Remark | str) -> Remark:
    """The parts in a row. Their lists of pieces add up; of other marks, the last stands."""
    remarks = [Remark(part, {}) if isinstance(part, str) else part for part in parts]
    marks: Marks = {}
    for remark in remarks:
        marks |= remark.marks
    if helpers := [int(c) for remark in remarks for c in remark.marks.get("helpers", ())]:
        marks["helpers"] = pieces(helpers)
    if trouble := [int(c) for remark in remarks for c in remark.marks.get("trouble", ())]:
        marks["trouble"] = pieces(trouble)
    return Remark(" ".join(remark.text for remark in remarks if remark.text), marks)


def about(odds: Odds, chamber: int) -> Remark:
    """Why a chamber is safe, or what it may hold."""
    return safety(odds, chamber) if odds.is_empty(chamber) else danger(odds, chamber)


def safety(odds: Odds, chamber: int) -> Remark:
    """Why a chamber that is proved empty is so."""
    evidence = evidence_of(odds.known)
    if chamber in evidence.visited:
        return Remark(f"You have been in {chamber}, and it is safe: going back is free.", {})
    if proof := evidence.proof(chamber):
        return Remark(proof.text, {"helpers": pieces(proof.witnesses)})
    text = f"No one clue clears {chamber}, but no cave with a hazard there fits all you have seen."
    return Remark(text, {})


def danger(odds: Odds, chamber: int) -> Remark:
    """Each hazard that a chamber may hold, with the clues that point there."""
    evidence, unwarned = evidence_of(odds.known), []
    parts: list[Remark] = []
    for thing in HAZARDS:
        if not (chance := odds.of(thing)[chamber]):
            continue
        name = NAMES[thing] if chance == 1 else f"{NAMES[thing]} ({percent(chance)})"
        if lead := evidence.lead(thing, chamber):
            subject = "It" if parts else f"Chamber {chamber}"
            text = f"{subject} {'holds' if chance == 1 else 'may hold'} {name}: {lead.text}."
            trouble = pieces(c for c in lead.suspects if odds.of(thing)[c])
            parts.append(Remark(text, {"helpers": pieces(lead.witnesses), "trouble": trouble}))
        else:
            unwarned.append(name)
    if unwarned:
        subject = "It" if parts else f"Chamber {chamber}"
        text = f"{subject} may hold {listed(unwarned)}, for no clue rules that out."
        if any(odds.of(thing)[chamber] == 1 for thing in HAZARDS):
            text = f"By all that you have seen, {chamber} holds {unwarned[0]}."
        parts.append(Remark(text, {"trouble": [str(chamber)]}))
    return joined(*parts)


def peril(odds: Odds, chamber: int) -> Remark:
    """How entering a chamber can kill, or that it cannot."""
    if not odds.risk(chamber):
        return joined(danger(odds, chamber), "But entering it cannot kill you.")
    ways = []
    # Bolts are worth a sentence when they make up a tenth of the risk.
    if odds.bats[chamber] and 0.9 * odds.risk(chamber) > _direct_risk(odds, chamber):
        end = "the pit" if odds.known.firecrackers else "death"
        ways.append(f"A bolt from bats can end in {end}.")
    if odds.wampus[chamber] and not odds.known.firecrackers:
        ways.append("With no firecracker left, he would eat you.")
    return joined(danger(odds, chamber), *ways)


def promise(odds: Odds, chamber: int, thing: str = "mouth") -> Remark:
    """The clue that the chamber may hold the mouth or the wampus; no words if there is none."""
    lead = evidence_of(odds.known).lead(thing, chamber)
    if not lead or not (chance := odds.of(thing)[chamber]):
        return Remark("", {})
    holds = f"holds {NAMES[thing]}" if chance == 1 else f"may hold {NAMES[thing]}"
    return Remark(f"Chamber {chamber} {holds}: {lead.text}.", {"helpers": pieces(lead.witnesses)})


def advantage(odds: Odds, better: int, worse: int) -> Remark:
    """What makes one gamble safer than another, where a single thing does; else no words."""
    if odds.pit[better] < odds.pit[worse]:
        for thing in ("mouth", "wampus") if odds.known.firecrackers else ("mouth",):
            clue = promise(odds, better, thing)
            if clue.text and odds.of(thing)[better] > odds.of(thing)[worse]:
                armed = ", and with a firecracker he cannot kill you" if thing == "wampus" else ""
                return joined(clue, f"{capital(NAMES[thing])} is never where the pit is{armed}.")
    if _direct_risk(odds, better) == _direct_risk(odds, worse):
        return Remark(f"They differ only in bats: a bolt is less of a risk at {better}.", {})
    return Remark("", {})


def choice(odds: Odds, here: int) -> Remark:
    """What running and lighting would each risk."""
    run, light = run_and_light(odds, here)
    running, lighting = told_apart(run, light)
    ways = f"Running takes you to {listed(TUNNELS[here])} at random"
    worst = max(TUNNELS[here], key=odds.risk)
    if run:
        first = joined(f"{ways}, with a chance of death of {running}.", danger(odds, worst))
    else:
        first = Remark(f"{ways}, and none of them can kill you.", {"group": pieces(TUNNELS[here])})
    if (left := odds.known.firecrackers) > 1:
        return joined(first, f"Lighting is safe, and you have {counted(left, 'firecracker')}.")
    return joined(
        first,
        "Light your last firecracker and he can eat you: "
        f"your next move then has a chance of death of {lighting}.",
    )


def _direct_risk(odds: Odds, chamber: int) -> float:
    """The chance of dying in the chamber itself, rounded so that equal sums compare equal."""
    return round(odds.pit[chamber] + (0 if odds.known.firecrackers else odds.wampus[chamber]), 12)
