"""Many games between automatic players, and what they say about a deck."""
