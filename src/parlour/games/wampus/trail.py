"""Trails: the notation for what a player has seen in a cave."""

import re
from collections.abc import Iterable

from parlour.core.errors import BadInput
from parlour.core.words import listed, quoted, whole_number
from parlour.games.wampus.cave import CLUES, TUNNELS, Step
from parlour.games.wampus.knowledge import Knowledge
from parlour.games.wampus.rules import LIGHT, Scene

EXAMPLE = "1 2:smell,echo 3:bats 4"
_MET = ("bats", "wampus", "pit", "mouth")
_WORDS = (*CLUES["fair"], *_MET, LIGHT)


def write_trail(scenes: Iterable[Scene]) -> str:
    """The trail of a game, from its scenes: the opening one, and one after each move."""
    return " ".join(_write_step(step) for scene in scenes for step in scene.steps)


def read_trail(text: str, cave: str) -> Knowledge:
    """What a typed trail proves, or BadInput naming its first bad step."""
    if cave not in CLUES:
        raise BadInput(f"{quoted(cave)} is no kind of cave; choose {listed(CLUES)}.")
    tidy = _tidied(text)
    if not tidy:
        raise BadInput(f"The trail is empty; write it like {EXAMPLE}.")
    known, last = Knowledge(cave), None
    for number, written in enumerate(re.split(r" |,(?=[0-9])", tidy), 1):
        try:
            step = _read_step(written, cave)
            _check_order(last, step, known)
            before, known, last = known, known.after(step), step
            if known is not before:
                _check_fit(step, known)
        except BadInput as fault:
            raise BadInput(f"Step {number} of the trail, {quoted(written)}: {fault}.") from None
    return known


def _tidied(text: str) -> str:
    """The trail in lower case, with its punctuation as in the EXAMPLE."""
    spaced = re.sub(r";|->|\N{RIGHTWARDS ARROW}", " ", text.lower().strip().removesuffix("."))
    tidy = re.sub(r" ?([:,]) ?", r"\1", " ".join(spaced.split()))
    before_word = rf" (?=(?:{'|'.join(_WORDS)})\b)"
    return re.sub(before_word, ",", re.sub(rf"(?<=\d){before_word}", ":", tidy))


def _write_step(step: Step) -> str:
    words = [LIGHT] * step.lit + [w for w in _WORDS if w == step.met or w in step.clues]
    return f"{step.chamber}:{','.join(words)}" if words else str(step.chamber)


def _read_step(text: str, cave: str) -> Step:
    place, colon, rest = text.partition(":")
    chamber, words = whole_number(place), rest.split(",") if colon else []
    if chamber is None or chamber not in TUNNELS:
        raise BadInput(f"a step starts with a chamber from 1 to 20, as in {EXAMPLE}")
    for word in words:
        if word not in _WORDS:
            raise BadInput(f"{quoted(word)} is no word of a trail; use {listed(_WORDS)}")
        if words.count(word) > 1:
            raise BadInput(f"it has {word} twice; give each word once")
        if word in CLUES["fair"] and word not in CLUES[cave]:
            raise BadInput(f"a {cave} cave has no {word}, only {listed(CLUES[cave], 'and')}")
        if word in _MET:
            if len(words) > 1:
                raise BadInput(f"clues and light belong to steps at rest; write {chamber}:{word}")
            return Step(chamber, word)
    return Step(chamber, None, frozenset(words) - {LIGHT}, LIGHT in words)


def _check_order(last: Step | None, step: Step, known: Knowledge) -> None:
    if last is None:
        if step.met or step.lit:
            raise BadInput("a trail starts at rest in an empty chamber, as in 1 or 1:draft")
    elif last.met in ("pit", "mouth"):
        raise BadInput(f"the game ended at the {last.met} in {last.chamber}; end the trail there")
    elif last.met == "wampus" and not known.firecrackers:
        raise BadInput(
            f"all six firecrackers were spent, so the player was eaten in {last.chamber}; "
            "end the trail there"
        )
    elif step.lit:
        if last != Step(step.chamber, "wampus"):
            raise BadInput(f"light must come straight after {step.chamber}:wampus")
    elif step.chamber not in TUNNELS[last.chamber]:
        raise BadInput(
            f"no tunnel leads from {last.chamber} to {step.chamber}, "
            f"only to {listed(TUNNELS[last.chamber])}"
        )


def _check_fit(step: Step, known: Knowledge) -> None:
    if known.is_possible():
        return
    if step.lit and "smell" not in step.clues:
        raise BadInput("the wampus flees to a chamber next door, so this step needs a smell")
    lost = (
        "the mouth" if not known.mouths
        else "the wampus" if not known.lairs
        else "the pit and the bats" if not known.placements
        else "one of the mouth, the pit, the wampus and the bats"
    )  # fmt: skip
    raise BadInput(
        f"no layout fits the trail this far, as it leaves no place for {lost}; "
        f"check the clues, and that the cave is {known.cave}"
    )
