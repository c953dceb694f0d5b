"""`pnp quiz`."""

from typing import Any

import click

import pnp
from pnp.cli import options, report


@click.command("quiz")
@options.file
@options.game
@click.option("--questions", type=int, metavar="N", help="One for each bug at most.  [default: 16]")
@click.option("--versions", type=int, metavar="N", default=2, help="Each has the questions in another order.")
@click.option("--seed", metavar="S", default="0", help="Any word or number. Another seed gives another quiz.")
@options.out
@options.paper
@options.choosing
@options.lang
@options.sheet
def command(file: str | None, game: str | None, **settings: Any) -> None:
    """Write a quiz on a deck's bugs and drugs, and its key."""
    for quiz in pnp.make_quiz(file, game, **settings):
        report.warn(quiz.findings)
        written = ", ".join(path.name for path in quiz.files) or "no quiz"
        click.echo(report.printable("\n  ".join([f"{quiz.folder}: {written}", *quiz.remarks])))
