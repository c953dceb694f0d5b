"""The rules of play, as a seeded state machine. docs/playing.md lists the rulings."""
