"""The commands that play: one for each game, `resume` and `retry`."""

from typing import Any

import click

from parlour.core.errors import BadInput
from parlour.core.spec import GameSpec
from parlour.terminal import arguments, stored
from parlour.terminal.play import play_games, play_new


def game_command(game: GameSpec) -> click.Command:
    flags = [*map(arguments.flag, game.options)]

    @click.command(game.name, help=game.blurb, short_help=game.blurb, params=flags)
    @click.option("--seed", help="Any text; the same seed gives the same deal.")
    @click.option("--daily", is_flag=True, help="Today's puzzle: the date is the seed.")
    def play(seed: str | None, daily: bool, **options: Any) -> int:
        return play_new(game, options, seed, daily)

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
