"""The rules of Letters. Solitaire is a race with one player."""

import re
from dataclasses import dataclass, replace
from typing import Any

from parlour.core.dice import Dice
from parlour.core.errors import IllegalMove, MalformedMove
from parlour.core.rules import Deal, Event, View
from parlour.core.words import listed, quoted
from parlour.games.letters.grid import Grid, goal, read_grid

RESIGN = "resign"


@dataclass(frozen=True)
class Scene:
    grids: tuple[Grid, ...]
    """One for each player, as they stood when the round began."""
    resigned: tuple[bool, ...]
    rounds: int
    rival: str | None

    def sketch(self) -> dict[str, Any]:
        width, height = self.grids[0].width, self.grids[0].height
        return {
            "grids": [grid.cells for grid in self.grids],
            "goal": goal(width, height).cells,
            "width": width,
            "resigned": self.resigned,
        }


@dataclass(frozen=True)
class State:
    scene: Scene
    entered: tuple[str | None, ...]
    """Each player's entry in this round. It is kept out of the scene, or player 2 could copy it."""
    news: tuple[Event, ...] = ()


def start(deal: Deal) -> State:
    players = int(deal.options["players"])
    grids = (read_grid(deal.puzzle),) * players
    return State(Scene(grids, (False,) * players, 0, deal.options.get("rival")), (None,) * players)


def read(entry: str, scene: Scene) -> str:
    entry = entry.strip()
    if entry.lower() == RESIGN:
        return RESIGN
    if not re.fullmatch("[A-Za-z]", entry):
        raise MalformedMove(f"{quoted(entry)} is not a move; type one letter next to the asterisk.")
    return entry.upper()


def play(state: State, move: str, dice: Dice) -> State:
    scene, player = state.scene, _waiting(state)[0]
    if move == RESIGN:
        resigned = tuple(out or seat == player for seat, out in enumerate(scene.resigned))
        news = (Event("resigned", (player,)),) if len(resigned) > 1 else ()
        state = State(replace(scene, resigned=resigned), state.entered, news)
    else:
        grid = scene.grids[player]
        if move not in grid.moves:
            fault = "next to the asterisk" if move in grid.cells else "on this grid"
            raise IllegalMove(f"{move} is not {fault}; you can move {listed(grid.moves)}.")
        entered = tuple(move if seat == player else e for seat, e in enumerate(state.entered))
        state = State(scene, entered)
    return _end_round(state) if any(state.entered) and not _waiting(state) else state


def view(state: State) -> View[Scene]:
    scene, outcome = state.scene, _outcome(state.scene)
    player = 0 if outcome else _waiting(state)[0]
    return View(
        scene,
        moves=() if outcome else scene.grids[player].moves,
        stop=None if outcome else RESIGN,
        news=state.news,
        outcome=outcome,
        score=scene.rounds,
        turn=player + 1,
        players=len(scene.grids),
        withheld=sum(entry is not None for entry in state.entered),
    )


def _waiting(state: State) -> list[int]:
    """The players who have yet to enter this round."""
    seats = zip(state.scene.resigned, state.entered, strict=True)
    return [seat for seat, (resigned, entry) in enumerate(seats) if not resigned and not entry]


def _end_round(state: State) -> State:
    scene, entered = state.scene, state.entered
    grids = tuple(g.slide(e) if e else g for g, e in zip(scene.grids, entered, strict=True))
    moved = [Event("moved", (seat, e, any(scene.resigned))) for seat, e in enumerate(entered) if e]
    news = (*state.news, *moved) if len(grids) > 1 else ()
    return State(replace(scene, grids=grids, rounds=scene.rounds + 1), (None,) * len(grids), news)


def _outcome(scene: Scene) -> str | None:
    winners = [seat for seat, grid in enumerate(scene.grids, 1) if grid.solved]
    if not winners:
        return "resigned" if all(scene.resigned) else None
    if len(scene.grids) == 1:
        return "solved"
    return "tie" if len(winners) == 2 else "first_wins" if winners == [1] else "second_wins"
