"""One module for each command. `pnp --help` imports them all, so each imports what is slow only when it runs."""
