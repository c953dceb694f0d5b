"""The `pnp` command."""

from pnp.cli.group import main
from pnp.cli.program import run

__all__ = ["main", "run"]
