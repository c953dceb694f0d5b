"""`pnp preview`: a deck on a local page that follows its files."""
