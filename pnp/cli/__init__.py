"""The `pnp` command."""

from pnp.cli.group import main

__all__ = ["main"]
