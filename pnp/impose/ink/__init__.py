"""Low ink: any face redrawn in lines and pale tints, with nothing left out."""

from pnp.impose.ink.faces import in_low_ink

__all__ = ["in_low_ink"]
