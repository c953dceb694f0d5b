"""`pnp init`."""

from pathlib import Path
from typing import Any

import click

import pnp
from pnp.cli import options, report
from pnp.games.library import GAMES, PROJECTS
from pnp.model.words import series


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="SHEET-OR-GAME",
    help=f"Start from a spreadsheet, or from {series([*GAMES, *PROJECTS], 'or')}, and not from a small game.",
)
@click.option("--sheet", is_flag=True, help="Keep a game's cards in an Excel workbook, not in YAML.")
@click.option("--game", metavar="plain", help="Take a spreadsheet for plain cards, whatever it looks like.")
@options.sheet
def command(folder: Path, source: str | None, game: str | None, **choices: Any) -> None:
    """Start a game, or cards for one, in a new folder."""
    path, deck, findings, remarks = pnp.init_project(folder, source, game, **choices)
    report.warn(findings)
    start = "\n".join([*remarks, "To print them, run:"]) if remarks else f"Wrote {path}. Edit it, then run:"
    click.echo(report.printable(f'{start}\n\n  pnp check "{deck}"\n  pnp build "{deck}"'))
