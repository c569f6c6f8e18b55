"""Plays an agent over seeds, and a random player and the coach on the same ones."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from parlour.core.coach import Budget
from parlour.core.dice import Dice
from parlour.core.errors import BadInput, IllegalMove
from parlour.core.match import Match
from parlour.core.spec import GameSpec
from parlour.core.text import NUMBERED_PLAYERS
from parlour.core.words import counted, printable
from parlour.kit import arguments, time_limit
from parlour.kit.arguments import Seed
from parlour.kit.contract import Observation, observe
from parlour.kit.progress import with_bar
from parlour.kit.report import Ending, Report, Result
from parlour.kit.time_limit import OutOfTime, call_within

Agent = Callable[[Observation, tuple[str, ...]], str | int]
Player = Callable[[Match], object]
"""Gives the next move. The agent stands behind one, and never sees the match."""

AGENT_MOVES = 1000
AGENT_SECONDS = 10.0
_LONGEST_MESSAGE = 200


class Limits(NamedTuple):
    moves: int
    """In one game."""
    seconds: float
    """For one call of the agent."""


class _Verdict(NamedTuple):
    ending: Ending
    why: str
    traceback: str | None = None


class _Forfeit(Exception):
    def __init__(self, verdict: _Verdict) -> None:
        self.verdict = verdict


def evaluate(
    agent: Agent | type[Agent],
    game: GameSpec,
    seeds: Sequence[Seed],
    options: Mapping[str, object],
    limits: Limits,
    *,
    compare: bool,
    progress: bool,
) -> Report:
    _check_agent(agent)
    sample = Match(arguments.dealt(game.name, options, seeds[0]))
    if sum(not seat.computer for seat in sample.seats) > 1:
        raise BadInput("An agent takes one seat; for a race, give it a rival.")
    mine: list[Result] = []
    random: list[Result] = []
    coach: list[Result] = []
    for seed in with_bar(game.title, seeds) if progress else seeds:
        opening = Match(arguments.dealt(game.name, options, seed))
        mine.append(_play(_AgentPlayer(agent, limits.seconds), opening, seed, limits.moves))
        if compare:
            random.append(_play(_random_move, opening, seed, limits.moves))
            coach.append(_play(_coach_move, opening, seed, limits.moves))
    report = partial(Report, game.title, game.text.figures(sample.view)[0][0])
    others = (report("random", tuple(random)), report("coach", tuple(coach))) if compare else ()
    return report(_name(agent), tuple(mine), *others)


class _AgentPlayer:
    """The agent in one game."""

    def __init__(self, agent: Any, seconds: float) -> None:
        self._agent, self._seconds = agent, seconds

    def __call__(self, match: Match) -> object:
        if isinstance(self._agent, type):
            self._agent = self._guarded(self._agent)
        return self._guarded(self._agent, observe(match.game, match.view), match.view.moves)

    def _guarded(self, function: Callable[..., object], *given: object) -> object:
        try:
            return call_within(self._seconds, partial(function, *given))
        except KeyboardInterrupt:
            raise
        except OutOfTime as error:
            why = f"It gave no move within {self._seconds:g} s"
            raise _Forfeit(_failure("slow", why, error)) from None
        except BaseException as error:  # An agent's sys.exit() must not end the evaluation.
            lines = traceback.format_exception_only(error)
            said = next(line for line in lines if not line.startswith(" ")).strip()
            why = f"It raised {printable(said[:_LONGEST_MESSAGE])}"
            raise _Forfeit(_failure("raised", why, error)) from None


def _random_move(match: Match) -> str:
    return Dice(match.record.seed, f"random player {match.record.cursor}").pick(match.view.moves)


def _coach_move(match: Match) -> str | None:
    return match.hint(Budget()).move or match.view.stop


def _play(player: Player, opening: Match, seed: Seed, most_moves: int) -> Result:
    match = opening.copy()
    try:
        verdict = _play_out(player, match, most_moves)
    except _Forfeit as forfeit:
        verdict = forfeit.verdict
    entries = tuple(played.move for played in match.record.moves)
    return Result(seed, match.view.score, *verdict, opening.record, entries)


def _play_out(player: Player, match: Match, most_moves: int) -> _Verdict:
    made = 0
    while match.view.moves and made < most_moves:
        move = player(match)
        made += 1
        try:
            entry = match.game.rules.read(arguments.move(move), match.view.scene)
            giving_up = entry == match.view.stop
            match.play(entry)
        except IllegalMove as refusal:
            return _Verdict(
                "illegal", f"Move {made}, {arguments.shown(move)}, is illegal. {refusal}"
            )
        if giving_up:
            return _Verdict("gave_up", f"It played {entry} at move {made}.")
    view, text = match.view, match.game.text
    if view.outcome:
        outcome = text.outcome(view.outcome, view.score, NUMBERED_PLAYERS)
        won = view.outcome in match.game.wins
        return _Verdict("won" if won else "lost", f"Outcome: {outcome}.")
    if view.moves:
        return _Verdict("endless", f"The game had not ended after {counted(made, 'move')}.")
    return _Verdict("lost", "No legal move was left.")


def _failure(ending: Ending, why: str, error: BaseException) -> _Verdict:
    """Adds where the agent stood, leaving out the lines of this package that called it."""
    details = traceback.TracebackException.from_exception(error)
    ours = (__file__, time_limit.__file__)
    details.stack[:] = [frame for frame in details.stack if frame.filename not in ours]
    if details.stack:
        # The deepest line of the agent's own file tells more than a line inside a library.
        line = [frame for frame in details.stack if frame.filename == details.stack[0].filename][-1]
        why += f" (line {line.lineno}, in {line.name})"
    return _Verdict(ending, f"{why}.", "".join(details.format()))


def _check_agent(agent: object) -> None:
    if isinstance(agent, type) and not any("__call__" in vars(base) for base in agent.__mro__):
        raise BadInput(
            f"The class {agent.__name__} needs a method __call__(self, observation, legal_moves)."
        )
    if not callable(agent):
        raise BadInput(
            "An agent is a function of (observation, legal_moves), or a class of such agents, "
            f"not {arguments.shown(agent)}."
        )


def _name(agent: object) -> str:
    name = str(getattr(agent, "__name__", type(agent).__name__))
    return name if name.isidentifier() and name not in ("random", "coach", "partial") else "agent"
