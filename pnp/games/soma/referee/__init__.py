"""The rules of play, as a seeded state machine. docs/reference/referee.md lists the rulings."""
