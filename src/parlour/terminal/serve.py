"""`parlour serve`."""

import click

from parlour.terminal.console import say, warn


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(port: int | None, no_browser: bool) -> None:
    """Serve the page on this computer, and open it."""
    from parlour.server.launch import launch

    launch(port, not no_browser, say, warn)
