"""`pnp list`."""

import click

import pnp
from pnp.cli import options
from pnp.model.findings import DeckError, has_errors


@click.command("list")
@options.file
@options.game
@click.option(
    "--format",
    "form",
    type=options.choice("table", "json", "csv"),
    default="table",
    help="CSV can be edited and read back.",
)
def command(file: str | None, game: str | None, form: str) -> None:
    """Show a deck's cards, with what is derived from them."""
    from pnp.cli import listing

    project = pnp.load(file, game)
    if has_errors(project.findings):
        raise DeckError(*project.findings)
    click.echo(listing.FORMATS[form](project.decks), nl=False)
