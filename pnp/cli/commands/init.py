"""`pnp init`."""

from pathlib import Path

import click

from pnp.cli import options
from pnp.games import GAMES


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "game", type=options.choice(*GAMES), required=True, help="The game to add cards to.")
@click.option("--sheet", is_flag=True, help="Start with an Excel workbook, not YAML.")
def command(folder: Path, game: str, sheet: bool) -> None:
    """Start a folder for cards of your own."""
    from pnp.output.starter import start_project

    path = start_project(folder, GAMES[game], sheet)
    click.echo(f'Wrote {path}. Edit it, then run:\n\n  pnp check "{path}"\n  pnp build "{path}"')
