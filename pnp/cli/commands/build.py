"""`pnp build`."""

import gc
from typing import Any

import click

from pnp import api
from pnp.cli import options, report
from pnp.impose.options import LAYOUTS


@click.command("build")
@options.file
@options.game
@options.out
@click.option("--only", type=options.choice(*api.OUTPUTS), help="Write just this, and keep the other files.")
@options.paper
@click.option(
    "--layout",
    type=options.choice(*LAYOUTS),
    help="Duplex puts each back behind its front, and gutterfold across a fold.  [default: fronts]",
)
@options.flip
@options.back_offset
@options.margin
@click.option("--bleed", metavar="MM", help="How far each face runs on past its cut.  [default: 0]")
@options.ink
@click.option(
    "--all",
    "all_cards",
    is_flag=True,
    help="Print an overlay's unchanged cards too, and those whose statistics moved.",
)
@click.option(
    "--sets", metavar="N", help="Print so many sets, or those such as 13-15, and mark each card with its own."
)
@click.option("--changed-since", metavar="MANIFEST", help="Print only what differs from that build.")
@click.option("--card", "cards", metavar="NAME", multiple=True, help="Print just this card. May be repeated.")
@click.option("--kind", "kinds", metavar="KIND", multiple=True, help="Print just this kind. May be repeated.")
@options.choosing
@options.lang
@options.sheet
def command(file: str | None, game: str | None, all_cards: bool, **settings: Any) -> None:
    """Check a deck, then write its PDFs.

    Settings saved in printer.yaml, as by `pnp calibrate --save`, take the place of the defaults.
    """
    # A build leaves next to no garbage, and each search for it walks through every shape.
    gc.set_threshold(20_000_000)
    for built in api.build(file, game, all_cards=all_cards, **settings):
        report.warn(built.findings)
        click.echo(report.summary(built, all_cards))
