"""Arguments and flags that several commands take."""

import click


def choice(*names: str) -> "click.Choice[str]":
    return click.Choice(names, case_sensitive=False)


file = click.argument("file", required=False)
game = click.option("--game", metavar="GAME", help="A game of the file, or one that comes with pnp.")
out = click.option("--out", default="build", metavar="DIR", help="Each deck gets a folder in here.")
