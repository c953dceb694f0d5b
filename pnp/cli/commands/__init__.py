"""One module for each command. All are imported at every start, so each imports its work only when it runs."""
