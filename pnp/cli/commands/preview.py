"""`pnp preview`."""

import sys
from typing import Any

import click

from pnp.cli import options


@click.command("preview")
@options.file
@options.game
@options.serving(8635)
@options.lang
@options.sheet
def command(file: str | None, game: str | None, port: int, browse: bool, **sheet: Any) -> None:
    """Show a deck in the browser, and redraw it on every save."""
    from pnp.studio.live import Live
    from pnp.studio.server import serve

    def announce(url: str) -> None:
        click.echo(f"Preview at {url} (Ctrl-C ends it)")

    serve(Live(file, game, **sheet), port, announce, browse and sys.stdout.isatty())
