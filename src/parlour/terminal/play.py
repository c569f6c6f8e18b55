"""The commands that play: one for each game, `resume` and `retry`."""

from typing import Any

import click

from parlour.core import record
from parlour.core.errors import BadInput
from parlour.core.spec import GameSpec
from parlour.storage import outbox
from parlour.storage.saved_match import SavedMatch
from parlour.terminal import arguments, stored
from parlour.terminal.console import say, warn
from parlour.terminal.prompt import GamePrompt, Quit
from parlour.terminal.waiting import INTERRUPTED, before_sudden_exit


def game_command(game: GameSpec) -> click.Command:
    flags = [*map(arguments.flag, game.options)]

    @click.command(game.name, help=game.blurb, short_help=game.blurb, params=flags)
    @click.option("--seed", help="Any text; the same seed gives the same deal.")
    @click.option("--daily", is_flag=True, help="Today's puzzle: the date is the seed.")
    def play(seed: str | None, daily: bool, **options: Any) -> int:
        dealt = record.deal(game, options, seed, daily)
        return play_games(SavedMatch(stored.history_for_play(), dealt))

    return play


@click.command()
@arguments.game_id
def resume(game_id: str | None) -> int:
    """Continue an unfinished game; the latest by default."""
    saved = stored.match(game_id, resumable=True)
    if not saved.match.view.stop:
        ended = saved.match.record.id
        raise BadInput(f"That game has ended; `parlour review {ended}` goes through it.")
    return play_games(saved)


@click.command()
@arguments.game_id
@click.option(
    "--move", type=int, metavar="N", help="Start before this move, not the first mistake."
)
@click.option("--player", type=click.IntRange(1, 2), metavar="1|2", help="Whose move, in a race.")
def retry(game_id: str | None, move: int | None, player: int | None) -> int:
    """Practise an ended game from before a mistake."""
    from parlour.terminal.review import start_retry

    return play_games(start_retry(stored.match(game_id), move, player))


def play_games(saved: SavedMatch) -> int:
    """Plays this game and those that follow until the player leaves. Returns the exit status."""
    warn(saved.history.problem)
    warn(outbox.deliver(saved.history))
    status = 0
    try:
        with before_sudden_exit(lambda: _say_goodbye(saved, "")):
            while True:
                GamePrompt(saved).play()
                from parlour.terminal import after_game

                after_game.sum_up(saved)
                saved = after_game.next_game(saved)
    except Quit:
        _say_goodbye(saved)
    except (EOFError, KeyboardInterrupt) as leaving:
        _say_goodbye(saved, "")
        status = INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0
    return status


def _say_goodbye(saved: SavedMatch, *first: str) -> None:
    say(*first)
    match = saved.match
    resumable = match.view.stop and (match.tallied or not match.view.outcome)
    if saved.revision and resumable and not saved.history.in_memory:
        say(f"Your game is saved; `parlour resume {match.record.id}` continues it.")
    say("Goodbye, and thank you for playing.")
