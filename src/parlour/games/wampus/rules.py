"""The rules of Wampus. The scene grows only from what the player sees, so it cannot leak."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from parlour.core.dice import Dice
from parlour.core.errors import IllegalMove, MalformedMove
from parlour.core.rules import Deal, Event, View
from parlour.core.words import listed, quoted, whole_number
from parlour.games.wampus.cave import CHAMBERS, FIRECRACKERS, TUNNELS, Layout, read_layout

RUN, LIGHT, RESIGN = "run", "light", "resign"


class Seen(NamedTuple):
    """What the player last noticed in one chamber."""

    clues: tuple[str, ...] = ()
    met: str | None = None
    """`bats`, `wampus`, `pit` or `mouth`."""


@dataclass(frozen=True)
class Scene:
    cave: str
    chamber: int
    firecrackers: int = FIRECRACKERS
    facing: bool = False
    """The wampus is here, and the player must run or light."""
    trail: str = ""
    """Every step so far, in the notation of `solve`. The last may be `7:pit` or `12:mouth`."""
    seen: tuple[Seen | None, ...] = (None,) * len(CHAMBERS)
    """Chamber 1 first."""
    path: tuple[int, ...] = ()
    """The chambers that the last move entered."""
    revealed: Layout | None = None
    """Once the game has ended, with the wampus where he is now."""

    def sketch(self) -> dict[str, Any]:
        return {
            "cave": self.cave,
            "chamber": self.chamber,
            "firecrackers": self.firecrackers,
            "facing": self.facing,
            "seen": [seen and seen._asdict() for seen in self.seen],
            "path": self.path,
            "tunnels": list(TUNNELS.values()),
            "revealed": self.revealed and self.revealed._asdict(),
        }


@dataclass(frozen=True)
class State:
    layout: Layout
    scene: Scene
    tunnels: int = 0
    news: tuple[Event, ...] = ()
    outcome: str | None = None


def start(deal: Deal) -> State:
    layout = read_layout(deal.puzzle)
    state = State(layout, Scene(deal.options["cave"], layout.start))
    return _rest(state, Event("opening", (layout.start,)))


def read(entry: str, scene: Scene) -> str:
    entry = entry.strip().lower()
    if entry in (RUN, LIGHT, RESIGN):
        return entry
    number = whole_number(entry)
    if number is None:
        raise MalformedMove(f"{quoted(entry)} is not a move; type a chamber's number.")
    return str(number)


def play(state: State, move: str, dice: Dice) -> State:
    scene = state.scene
    state = replace(state, scene=replace(scene, facing=False, path=()), news=())
    if move == RESIGN:
        return replace(_tell(state, Event("resigned")), outcome="resigned")
    if move not in _moves(scene):
        raise IllegalMove(_refusal(scene, move))
    if move == LIGHT:
        return _light(state, dice)
    if move == RUN:
        return _enter(_tell(state, Event("ran")), dice.pick(TUNNELS[scene.chamber]), dice)
    return _enter(replace(state, tunnels=state.tunnels + 1), int(move), dice, chosen=True)


def view(state: State) -> View[Scene]:
    if state.outcome:
        scene = replace(state.scene, revealed=state.layout)
        return View(scene, (), None, state.news, state.outcome, state.tunnels)
    moves = _moves(state.scene)
    by_chance = any(event.code in ("bats", "ran", "bang") for event in state.news)
    return View(
        state.scene,
        moves,
        RESIGN,
        state.news,
        None,
        state.tunnels,
        secret=True,
        by_chance=by_chance,
    )


def _moves(scene: Scene) -> tuple[str, ...]:
    return (RUN, LIGHT) if scene.facing else tuple(map(str, TUNNELS[scene.chamber]))


def _refusal(scene: Scene, move: str) -> str:
    if scene.facing:
        return "The wampus is upon you, with no time to pick a tunnel; you can run or light."
    if move in (RUN, LIGHT):
        fault = "The wampus is not here"
    elif int(move) == scene.chamber:
        fault = f"You are in chamber {move} already"
    elif int(move) in TUNNELS:
        fault = f"No tunnel leads from {scene.chamber} to {move}"
    else:
        fault = f"There is no chamber {move}"
    return f"{fault}; you can go to {listed(TUNNELS[scene.chamber])}."


def _enter(state: State, chamber: int, dice: Dice, chosen: bool = False) -> State:
    layout = state.layout
    while chamber in layout.bats:
        state = _meet(_step(state, chamber), "bats")
        chamber, chosen = dice.pick(TUNNELS[chamber]), False
    state = _step(state, chamber)
    if chamber == layout.mouth:
        return replace(_meet(state, "mouth"), outcome="escaped")
    if chamber == layout.pit:
        return replace(_meet(state, "pit"), outcome="fell")
    if chamber == layout.wampus:
        state = _meet(state, "wampus")
        if not state.scene.firecrackers:
            return replace(_tell(state, Event("eaten")), outcome="eaten")
        state = _tell(state, Event("choice", (state.scene.firecrackers,)))
        return replace(state, scene=replace(state.scene, facing=True))
    if not chosen:
        return _rest(state, Event("landed", (chamber,)))
    if state.scene.seen[chamber - 1]:
        return _rest(state, Event("returned", (chamber,)))
    return _rest(state, Event("arrived", (chamber, state.tunnels)))


def _light(state: State, dice: Dice) -> State:
    layout = state.layout._replace(wampus=dice.pick(state.layout.refuges))
    # He has moved, so the smells on the map are out of date.
    seen = tuple(
        old and old._replace(clues=tuple(clue for clue in old.clues if clue != "smell"))
        for old in state.scene.seen
    )
    scene = replace(state.scene, firecrackers=state.scene.firecrackers - 1, seen=seen)
    return _rest(
        replace(state, layout=layout, scene=scene), Event("bang", (scene.firecrackers,)), LIGHT
    )


def _step(state: State, chamber: int) -> State:
    scene = replace(state.scene, chamber=chamber, path=(*state.scene.path, chamber))
    return replace(state, scene=scene)


def _meet(state: State, thing: str) -> State:
    before = state.scene.seen[state.scene.chamber - 1] or Seen()
    state = _note(state, before._replace(met=thing), (thing,))
    return _tell(state, Event(thing, (state.scene.chamber,)))


def _rest(state: State, event: Event, *done: str) -> State:
    clues = state.layout.clues(state.scene.chamber, state.scene.cave)
    state = _note(state, Seen(clues), (*done, *clues))
    return _tell(state, event, *(Event(clue, urgent=True) for clue in clues))


def _note(state: State, seen: Seen, words: tuple[str, ...]) -> State:
    """Puts what was noticed here on the map and on the trail."""
    scene, here = state.scene, state.scene.chamber
    step = f"{here}:{','.join(words)}" if words else str(here)
    trail = f"{scene.trail} {step}" if scene.trail else step
    noted = (*scene.seen[: here - 1], seen, *scene.seen[here:])
    return replace(state, scene=replace(scene, trail=trail, seen=noted))


def _tell(state: State, *events: Event) -> State:
    return replace(state, news=(*state.news, *events))
