"""The `pnp` command."""

import gc

# Nearly all that a run imports or makes lives until it ends, so looking for garbage often only costs time.
gc.set_threshold(1_000_000)

from pnp.cli.group import main  # noqa: E402

__all__ = ["main"]
