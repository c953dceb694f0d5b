"""`pnp export`."""

from collections.abc import Callable
from typing import Any

import click

import pnp
from pnp.cli import options, report
from pnp.export.job import LEAST_DPI, MOST_DPI, USUAL_DPI
from pnp.impose.options import LAYOUTS
from pnp.model.words import plural

all_cards = click.option("--all", "all_cards", is_flag=True, help="For an overlay, export the whole game.")
picking = options.together(
    click.option("--changed-since", metavar="MANIFEST", help="Export only what differs from that build."),
    click.option("--card", "cards", metavar="NAME", multiple=True, help="Just this card. May be repeated."),
    click.option("--kind", "kinds", metavar="KIND", multiple=True, help="Just this kind. May be repeated."),
)


@click.group("export")
def command() -> None:
    """Check a deck, then write it for another program or a print shop."""


def _export(name: str, about: str, *flags: Callable[[Any], Any]) -> None:
    def run(file: str | None, game: str | None, out: str, **settings: Any) -> None:
        for each in pnp.export_deck(name, file, game, out=out, **settings):
            report.warn(each.findings)
            written = each.files[0].name if len(each.files) == 1 else plural(len(each.files), "file")
            click.echo(report.printable("\n  ".join([f"{each.folder}: {written}", *each.remarks])))

    all_flags = options.together(
        options.file,
        options.game,
        options.out,
        *flags,
        picking,
        options.choosing,
        options.lang,
        options.sheet,
    )
    command.command(name, help=about)(all_flags(run))


_export(
    "png",
    "Write an image of each face.",
    all_cards,
    click.option(
        "--dpi", type=click.IntRange(LEAST_DPI, MOST_DPI), default=USUAL_DPI, help="Pixels to the inch."
    ),
)
_export(
    "print-shop",
    "Write fronts and backs with bleed, for MakePlayingCards and The Game Crafter.",
    all_cards,
    click.option("--shop", type=options.choice("makeplayingcards", "thegamecrafter"), help="Just this shop."),
)
_export(
    "tts",
    "Write a saved object for Tabletop Simulator.",
    all_cards,
    click.option("--url", metavar="URL", help="The web folder where you will put its images."),
)
_export(
    "box",
    "Write a tuck box that fits the deck, to cut out and fold.",
    click.option(
        "--stock", metavar="STOCK", help="One sheet's thickness, or its weight, as 250gsm.  [default: 0.3mm]"
    ),
    click.option("--sleeves", is_flag=True, help="Leave room for a sleeve on each card."),
    click.option(
        "--layout",
        type=options.choice(*LAYOUTS),
        help="How the cards were printed: glued ones are twice as thick.  [default: fronts]",
    ),
    click.option("--sets", metavar="N", help="A box for each of so many sets, marked as their cards are."),
    options.paper,
    options.margin,
    options.ink,
)
_export(
    "anki",
    "Write a study deck of bugs and drugs.",
    click.option(
        "--all", "all_cards", is_flag=True, help="With --kind, take an overlay's unchanged cards too."
    ),
)
