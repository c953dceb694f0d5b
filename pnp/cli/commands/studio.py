"""`pnp studio`."""

import sys
from pathlib import Path

import click

from pnp.cli import options
from pnp.model.findings import UsageError


@click.command("studio")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
@options.lang
@options.serving(8636)
def command(folder: Path, lang: str | None, port: int, browse: bool) -> None:
    """Make, check and print a deck in the browser.

    DIR is a project's folder, or a new or empty one. It may also be a deck's file.
    """
    from pnp.studio.files import TEXTS
    from pnp.studio.server import serve
    from pnp.studio.session import Studio

    def announce(url: str) -> None:
        click.echo(f"Studio at {url} (Ctrl-C ends it)")

    if not folder.exists():
        if folder.suffix.lower() in TEXTS:
            raise UsageError(f"There is no file {folder}.")
        folder.mkdir()
    serve(Studio(folder, lang), port, announce, browse and sys.stdout.isatty())
