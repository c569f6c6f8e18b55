"""`parlour solve`: the coach's answers, one for each text."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import click

from parlour.core.coach import HINT_SECONDS, Budget, Stopped
from parlour.core.errors import BadInput
from parlour.core.rules import Options
from parlour.core.spec import GameSpec, checked
from parlour.core.words import listed, quoted
from parlour.games import GAMES
from parlour.terminal import arguments, display
from parlour.terminal.console import emit, say, warn
from parlour.terminal.keyboard import is_typed, within_limit
from parlour.terminal.waiting import thinking

_OPTION = re.compile(r"(?!-[A-X]{3,}$)--?[A-Za-z]\w*(-\w+)*(=.*)?", re.DOTALL)


class _Games(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(GAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _solve_command(GAMES[cmd_name]) if cmd_name in GAMES else None


class _TakesDrawings(click.Command):
    """A position or a grid may start with a dash. Only what is spelled like an option is one."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = [p for p in self.params if isinstance(p, click.Option) and not p.is_flag]
        takes_value = {name for flag in flags for name in flag.opts}
        options: list[str] = []
        texts: list[str] = []
        rest = iter(args)
        for argument in rest:
            if argument == "--":
                texts += rest
            elif argument in takes_value:
                if (value := next(rest, None)) is None:
                    return super().parse_args(ctx, [argument])
                options += [argument, value]
            else:
                (options if _OPTION.fullmatch(argument) else texts).append(argument)
        return super().parse_args(ctx, [*options, "--", *texts])


@click.group(cls=_Games, invoke_without_command=True)
@click.pass_context
def solve(context: click.Context) -> None:
    """Ask the coach about puzzles that you type."""
    if context.invoked_subcommand is None:
        raise BadInput(f"Name the game to solve: {listed(GAMES)}.")


def _solve_command(game: GameSpec) -> click.Command:
    about = f"Analyse each TEXT for {game.title}; - reads one from each line of input."
    flags = [*map(arguments.flag, game.solve_options)]

    @click.command(game.name, _TakesDrawings, help=about, params=flags)
    @click.argument("texts", metavar="[TEXT]...", nargs=-1)
    @click.option("--seconds", type=float, default=HINT_SECONDS, help="Search time for each TEXT.")
    @arguments.as_json
    def analyse(texts: tuple[str, ...], seconds: float, as_json: bool, **options: Any) -> int:
        if not 0 < seconds <= 1e6:
            raise BadInput(
                f"--seconds takes a number above 0 and up to a million, not {seconds:g}."
            )
        given = checked(game.title, game.solve_options, options)
        return _answer_all(game, texts, given, seconds, as_json)

    return analyse


def _answer_all(
    game: GameSpec, texts: Sequence[str], options: Options, seconds: float, as_json: bool
) -> int:
    """Answers every good text, and returns the exit status."""
    if not texts and is_typed():
        raise BadInput("Give a TEXT to analyse, or - to read one from each line of input.")
    status = 0
    for number, text in enumerate(_puzzles(game, texts, options)):
        try:
            with thinking(seconds) as budget:
                answer = game.coach.solve(within_limit(text), options, budget)
        except BadInput as error:
            status = 2
            if as_json:
                emit(json.dumps({"error": str(error)}))
            else:
                warn(f"Error in {_named(text, 40)}: {error}")
            continue
        if as_json:
            emit(json.dumps(answer.facts))
            continue
        if len(texts) > 1 or "-" in texts:
            say(*([""] if number else []), f"{_named(text, 200)}:")
        display.show_answer(answer)
    return status


def _named(text: str, most: int) -> str:
    return quoted(" / ".join(text.splitlines()), most)


def _puzzles(game: GameSpec, texts: Sequence[str], options: Options) -> Iterator[str]:
    def stop() -> None:
        raise Stopped

    @lru_cache(1024)
    def refusal(text: str) -> str | None:
        """A coach reads a text before it searches, so a search that stops at once will tell."""
        try:
            with thinking(instant=True):
                game.coach.solve(text, options, Budget(0, check=stop))
        except BadInput as error:
            return str(error)
        except Stopped:
            pass
        return None

    for text in texts or ["-"]:
        if text == "-":
            from parlour.terminal.batch import read_puzzles

            yield from read_puzzles(game.rows, refusal, warn)
        else:
            yield text
