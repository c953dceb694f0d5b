"""Arguments and flags that several commands take."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import click

from pnp.decks.sheet_options import ROLES
from pnp.impose.options import FLIPS, INKS
from pnp.model.looks import LOOKS
from pnp.model.sizes import CARD_SIZES, PAPERS
from pnp.model.words import series


def choice(*names: str) -> "click.Choice[str]":
    return click.Choice(names, case_sensitive=False)


def form(*names: str, help: str) -> Callable[[Any], Any]:
    """`--format`, whose default is the first of the names."""
    return click.option("--format", "form", type=choice(*names), default=names[0], help=help)


def together(*flags: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda command: reduce(lambda inner, flag: flag(inner), reversed(flags), command)


file = click.argument("file", required=False)
game = click.option("--game", metavar="GAME", help="A game of the file, or one that comes with pnp.")
out = click.option("--out", default="build", metavar="DIR", help="Each deck gets a folder in here.")

# Each of these reaches its command as one of the API's `DeckOptions`.
lang = click.option("--lang", metavar="CODE", help="Use the translation into this language, such as es.")
choosing = together(
    click.option("--list", metavar="FILE", help="A deck list: just these cards, in these numbers."),
    click.option(
        "--where",
        metavar="FIELD=VALUE",
        multiple=True,
        help="Leave out cards with another value. May be repeated.",
    ),
    click.option("--deck-format", metavar="NAME", help="The game's deck-building rules to hold the list to."),
)
encoding = click.option(
    "--encoding", metavar="NAME", help="That of a text file with no byte-order mark.  [default: utf-8]"
)
sheet = together(
    click.option(
        "--column",
        "columns",
        metavar="HEADING=ROLE",
        multiple=True,
        help=f"What a sheet's column is: {series(ROLES, 'or')}. May be repeated.",
    ),
    click.option(
        "--tab", "tabs", metavar="NAME", multiple=True, help="Read this tab, as a kind. May be repeated."
    ),
    click.option("--look", type=choice(*LOOKS), help="The design of a sheet's cards.  [default: plain]"),
    click.option(
        "--size",
        metavar="SIZE",
        help=f"That of a sheet's cards: {', '.join(CARD_SIZES)}, or mm as 63x88.  [default: poker]",
    ),
    click.option(
        "--markup", is_flag=True, help="Let **bold**, <b>, <br> and [[icon]] in a sheet take effect."
    ),
    click.option(
        "--font", "fonts", metavar="FILE", multiple=True, help="Set a sheet's cards in it. May be repeated."
    ),
    encoding,
)

# These describe a printer. One that is left out is as saved, else the default.
paper = click.option(
    "--paper",
    metavar=f"[{'|'.join(PAPERS)}|WxH]",
    help="The paper in your printer, or its size in mm.  [default: a4]",
)
flip = click.option(
    "--flip", type=choice(*FLIPS), help="The edge on which sheets turn over.  [default: long]"
)
margin = click.option(
    "--margin", metavar="MM", help="What your printer leaves blank at each edge.  [default: 5]"
)
ink = click.option("--ink", type=choice(*INKS), help="Low prints in lines and pale tints.  [default: full]")
back_offset = click.option(
    "--back-offset", metavar="X,Y", help="Moves duplex backs right and down, in mm. See `pnp calibrate`."
)


def serving(port: int) -> Callable[[Any], Any]:
    return together(
        click.option("--port", type=click.IntRange(0, 65535), default=port, help="0 takes any free one."),
        click.option(
            "--open/--no-open", "browse", default=True, help="Open a browser, if run from a terminal."
        ),
    )
