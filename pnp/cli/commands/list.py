"""`pnp list`: a deck's cards, shown or saved."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

import pnp
from pnp.cli import options, report
from pnp.pipeline.checking import translation_gaps
from pnp.pipeline.list_formats import FORMATS, save_list
from pnp.pipeline.listing import sound_decks
from pnp.sources.files import recording


@click.command("list")
@options.file
@options.game
@options.form(*FORMATS, help="CSV can be edited and read back.")
@click.option(
    "--out", metavar="FILE", help="Save it. Without --format, the ending decides: .csv, .json or .txt."
)
@options.choosing
@options.lang
@options.sheet
def command(file: str | None, game: str | None, form: str, out: str | None, **deck: Any) -> None:
    """Show a deck's cards, with what is derived from them."""
    with recording() as read:
        decks = sound_decks(pnp.load(file, game, **deck))
    if out is None:
        click.echo(FORMATS[form](decks), nl=False)
    else:
        is_given = click.get_current_context().get_parameter_source("form") != ParameterSource.DEFAULT
        save_list(decks, Path(out), form if is_given else None, read)
        click.echo(f"Saved {click.format_filename(out)}.")
    report.warn([gap for each in decks for gap in translation_gaps(each)])
