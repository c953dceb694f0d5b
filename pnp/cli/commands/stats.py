"""`pnp stats`."""

import json
from typing import Any

import click

import pnp
from pnp.cli import options, report


@click.command("stats")
@options.file
@options.game
@options.form("text", "json", help="How to report.")
@click.option(
    "--hand", type=int, metavar="N", help="Cards in an opening hand.  [default: the game's, else 5]"
)
@click.option(
    "--by", metavar="FIELD", multiple=True, help="Give the chances for this field. May be repeated."
)
@click.option("--pdf/--no-pdf", default=True, help="Write stats.pdf, with plots.")
@options.out
@options.paper
@options.choosing
@options.lang
@options.sheet
def command(file: str | None, game: str | None, form: str, **settings: Any) -> None:
    """Show a deck's counts, cost curve and fields, and the chances of an opening hand."""
    from pnp.stats.text import as_text

    found = pnp.deck_stats(file, game, **settings)
    report.warn([finding for each in found for finding in each.findings])
    if form == "json":
        click.echo(json.dumps([each.figures for each in found], indent=2))
        return
    click.echo(report.printable("\n\n\n".join(as_text(each.figures) for each in found)))
    for pdf in filter(None, (each.pdf for each in found)):
        click.echo(report.printable(f"{pdf.parent}: {pdf.name}"), err=True)
