"""`pnp translate`."""

from typing import Any

import click

import pnp
from pnp.cli import options, report
from pnp.model.words import plural


@click.command("translate")
@options.file
@options.game
@click.option(
    "--lang", metavar="CODE", required=True, help="The language to translate into, such as de or pt-BR."
)
@options.sheet
def command(file: str | None, game: str | None, **settings: Any) -> None:
    """Write or update the file for a deck's translator.

    It holds every printed text. Fill it in with a tool such as Poedit, or any text editor, and then give --lang to
    `pnp check` and `pnp build`. Updating it keeps every translation.
    """
    made = pnp.translate_deck(file, game, **settings)
    lines = [
        f"{made.file}: {plural(made.texts, 'text')}, {made.untranslated} to translate, {made.out_of_date} out of date."
    ]
    if made.first_line:
        lines.append(f"Start at line {made.first_line}.")
    if made.others:
        lines.append(
            f"You may leave {made.others} more empty: they are for exports, statistics and the like."
        )
    if made.unused:
        lines.append(f"At its end it keeps {plural(made.unused, 'translation')} that nothing prints now.")
    click.echo(report.printable("\n  ".join(lines)))
