"""The list of commands, for Click."""

from importlib import import_module
from typing import cast

import click

from parlour.core.errors import BadInput
from parlour.core.words import printable
from parlour.games import GAMES

_COMMANDS = {
    "serve": "serve:serve",
    "learn": "learn:learn",
    "practice": "learn:practice",
    "problems": "problems:problems",
    "resume": "play_commands:resume",
    "review": "review:review_command",
    "retry": "play_commands:retry",
    "history": "history:history",
    "progress": "progress:progress",
    "gamestat": "gamestat:gamestat",
    "solve": "solve:solve",
    "export": "transfer:export_command",
    "import": "transfer:import_command",
}
"""Where in this package each command is. Each game is a command too."""


class _Commands(click.Group):
    """Imports only the command that is asked for, so that it starts soon."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*GAMES, *_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in GAMES:
            from parlour.terminal.play_commands import game_command

            return game_command(GAMES[cmd_name])
        if cmd_name not in _COMMANDS:
            return None
        module, _, name = _COMMANDS[cmd_name].partition(":")
        return cast(click.Command, getattr(import_module(f"parlour.terminal.{module}"), name))


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="parlour")
@click.pass_context
def parlour(context: click.Context) -> None:
    """Puzzle games, with a coach that teaches them. With no command, opens the page."""
    if context.invoked_subcommand is None:
        from parlour.terminal.serve import serve

        context.invoke(serve)


def run_command() -> int:
    """Runs the command that the command line names, and returns its exit status."""
    try:
        # On Windows, Click would expand ~, %NAME% and * in a seed or a grid.
        status = parlour.main(prog_name="parlour", standalone_mode=False, windows_expand_args=False)
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "parlour"
        message = " ".join(error.format_message().split())
        raise BadInput(f"{printable(message)} See `{command} --help`.") from None
    return int(status or 0)
