"""`pnp build`."""

from typing import Any

import click

import pnp
from pnp import api
from pnp.cli import options, report
from pnp.model.pages import PAPERS


@click.command("build")
@options.file
@options.game
@options.out
@click.option("--only", type=options.choice(*api.OUTPUTS), help="Write just this, and keep the other files.")
@click.option("--paper", type=options.choice(*PAPERS), default="a4", help="The paper in your printer.")
@click.option(
    "--layout",
    type=options.choice(*api.LAYOUTS),
    default="fronts",
    help="Duplex puts each back behind its front.",
)
@click.option("--all", "all_cards", is_flag=True, help="For an overlay, print the unchanged cards too.")
def command(file: str | None, game: str | None, all_cards: bool, **settings: Any) -> None:
    """Check a deck, then write its PDFs."""
    for built in pnp.build(file, game, all_cards=all_cards, **settings):
        if built.findings:
            click.echo(report.as_text(built.findings), err=True)
        click.echo(report.summary(built, all_cards))
