"""`pnp check`."""

from typing import Any

import click

import pnp
from pnp.cli import file_table, options, report
from pnp.model.findings import has_errors


@click.command("check")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@options.game
@options.form(*report.FORMATS, help="How to show findings.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.choosing
@options.lang
@options.sheet
def command(files: tuple[str, ...], game: str | None, form: str, strict: bool, **deck: Any) -> None:
    """Report every mistake in a deck.

    Several files are each checked alone, and a table of them comes last.
    """
    if files[1:]:
        checked = pnp.check_files(files, game, **deck)
        findings = [finding for each in checked for finding in each.findings]
        click.echo(file_table.FORMATS[form](checked, findings))
    else:
        findings = pnp.check(files[0] if files else None, game, **deck)
        click.echo(report.FORMATS[form](findings))
    if has_errors(findings) or strict and any(finding.severity == "warning" for finding in findings):
        raise SystemExit(1)
