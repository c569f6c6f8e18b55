"""The commands. Each imports what only it needs, so that a game starts at once."""

import json
import os
from typing import Any

import click

from parlour.core import record
from parlour.core.coach import HINT_SECONDS
from parlour.core.errors import BadInput, ParlourError, Trouble
from parlour.core.spec import GameSpec, Option, checked
from parlour.core.words import listed, printable
from parlour.games import GAMES
from parlour.storage import outbox
from parlour.storage.history import History
from parlour.storage.saved_match import SavedMatch
from parlour.terminal import after_game, console
from parlour.terminal.gamestat import gamestat

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
game_id = click.argument("game_id", metavar="[ID]", required=False)


def run() -> int:
    """Runs the command line, and returns its exit status."""
    console.prepare()
    try:
        return int(parlour.main(prog_name="parlour", standalone_mode=False) or 0)
    except click.Abort:
        return 130
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "parlour"
        message = " ".join(error.format_message().split())
        return _fail(f"{printable(message)} See `{command} --help`.", 2)
    except ParlourError as error:
        return _fail(str(error), 1 if isinstance(error, Trouble) else 2)
    except OSError as error:
        # Python would try the unwritten output again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        place = f" ({error.filename})" if error.filename else ""
        return _fail(f"Could not finish: {error.strerror or error}{place}.", 1)


def _fail(message: str, status: int) -> int:
    console.warn(f"Error: {message}")
    return status


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="parlour")
@click.pass_context
def parlour(context: click.Context) -> None:
    """Letters, Wampus and One Left, with an exact coach. With no command, opens the page."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


@parlour.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(port: int | None, no_browser: bool) -> None:
    """Serve the page on this computer, and open it."""
    from parlour.server.launch import launch

    launch(port, not no_browser, console.say, console.warn)


@parlour.group(invoke_without_command=True)
@click.pass_context
def solve(context: click.Context) -> None:
    """Analyse grids, positions or trails."""
    if context.invoked_subcommand is None:
        raise BadInput(f"Name the game to solve: {listed(GAMES)}.")


@parlour.command()
@game_id
def resume(game_id: str | None) -> int:
    """Continue an unfinished game; the latest by default."""
    session = _stored(game_id, resumable=True)
    if not session.match.view.stop:
        ended = session.match.record.id
        raise BadInput(f"That game has ended; `parlour review {ended}` goes through it.")
    return after_game.sit(session)


@parlour.command()
@game_id
@as_json
def review(game_id: str | None, as_json: bool) -> None:
    """Show a game's mistakes; the latest by default."""
    session = _stored(game_id)
    after_game.show_review(session, found := after_game.judge(session), as_json)
    if not session.match.view.outcome:
        console.warn("This game has not ended, so it now counts as assisted.")
    elif found.mistakes and not as_json:
        console.say(f"To play on from before a mistake: parlour retry {session.match.record.id}")


@parlour.command()
@game_id
@click.option(
    "--move", type=int, metavar="N", help="Start before this move, not the first mistake."
)
@click.option("--player", type=click.IntRange(1, 2), metavar="1|2", help="Whose move, in a race.")
def retry(game_id: str | None, move: int | None, player: int | None) -> int:
    """Practise an ended game from before a mistake."""
    return after_game.sit(after_game.practise(_stored(game_id), move, player))


@parlour.command()
@as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def history(as_json: bool, as_csv: bool) -> None:
    """List your games, oldest first."""
    from parlour.storage import listing

    if as_json and as_csv:
        raise BadInput("Choose --json or --csv, not both.")
    games = listing.games(_history())
    if as_json or as_csv:
        console.emit(json.dumps(games) if as_json else listing.as_csv(games).rstrip("\n"))
        return
    from parlour.terminal.reports import show_history

    show_history(games)


@parlour.command()
@as_json
def progress(as_json: bool) -> None:
    """Show how you are improving."""
    from parlour.stats.progress import progress
    from parlour.terminal.reports import show_progress

    groups = progress(_history())
    if as_json:
        console.emit(json.dumps([group.facts() for group in groups]))
    else:
        show_progress(groups)


def _history() -> History:
    history = History(create=False)
    history.require()
    console.warn(outbox.deliver(history))
    return history


def _stored(game_id: str | None, resumable: bool = False) -> SavedMatch:
    history = _history()
    session = SavedMatch.load(history, history.find(game_id, resumable))
    assert session
    return session


def _flag(option: Option) -> click.Option:
    if option.switch:
        return click.Option([f"--{option.name}"], is_flag=True, help=option.help)
    example = f" For example: {option.example}" if option.example else ""
    default = f" [default: {option.default}]" if option.default else ""
    metavar = "|".join(option.choices) or option.name.upper()
    return click.Option([f"--{option.name}"], metavar=metavar, help=option.help + example + default)


def _add_game(game: GameSpec) -> None:
    @parlour.command(
        game.name, help=game.blurb, short_help=game.blurb, params=[*map(_flag, game.options)]
    )
    @click.option("--seed", help="Any text; the same seed gives the same deal.")
    @click.option("--daily", is_flag=True, help="Today's puzzle: the date is the seed.")
    def play(seed: str | None, daily: bool, **options: Any) -> int:
        dealt = record.deal(game, options, seed, daily)
        return after_game.sit(SavedMatch(History(), dealt))

    about = f"Analyse each TEXT for {game.title}; - reads one from each line of input."

    @solve.command(game.name, help=about, params=[*map(_flag, game.solve_options)])
    @click.argument("texts", metavar="[TEXT]...", nargs=-1)
    @click.option("--seconds", type=float, default=HINT_SECONDS, help="Search time for each TEXT.")
    @as_json
    def analyse(texts: tuple[str, ...], seconds: float, as_json: bool, **options: Any) -> int:
        from parlour.terminal.solve import answer_all

        if not 0 < seconds <= 1e6:
            raise BadInput(
                f"--seconds takes a number above 0 and up to a million, not {seconds:g}."
            )
        return answer_all(
            game, texts, checked(game.title, game.solve_options, options), seconds, as_json
        )


parlour.add_command(gamestat)
for _game in GAMES.values():
    _add_game(_game)
