"""Playing a written record of a game."""
