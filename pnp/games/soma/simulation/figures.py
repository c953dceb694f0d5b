"""From a run's counts to its figures."""

from pnp.games.soma.referee.box import SIDES, Box, Piece, Resistance
from pnp.games.soma.simulation.intervals import win_interval
from pnp.games.soma.simulation.tally import Tally
from pnp.model.deck import View
from pnp.model.language import phrase

PRINTED_ON = "simulation.pdf, at the head of a table of what the cards did"
# For each class of piece: its title, and the counts in its record beside `played`, each with its head.
RECORDS = {
    "attacker": (
        phrase("Attackers"),
        {"died": phrase("slain"), "wounds": phrase("wounds"), "kills": phrase("kills")},
    ),
    "healer": (
        phrase("Healers"),
        {
            "kills": phrase("kills"),
            "rewards": phrase("rewards"),
            "effects": phrase("skill used"),
            "died": phrase("slain"),
        },
    ),
    "villager": (
        phrase("Villagers"),
        {"wounded": phrase("wounded"), "died": phrase("killed"), "effects": phrase("flip benefit")},
    ),
    "resistance": (phrase("Resistance cards"), {}),
    "enchantment": (phrase("Enchantments"), {"effects": phrase("flipped")}),
}


def rounded(value: float) -> float:
    return round(value, 5) + 0.0


def win_rate(tally: Tally) -> View:
    wins, games = sum(tally.wins), len(tally.wins)
    return {
        "apothecary_win_rate": rounded(wins / games),
        "interval": [*map(rounded, win_interval(wins, games))],
    }


def figures(box: Box, tally: Tally) -> View:
    games, turns = len(tally.wins), range(1, box.numbers.turns + 1)
    records = [_record(card, tally) for card in dict.fromkeys(box.pieces)]
    records.sort(key=lambda record: (list(RECORDS).index(record["kind"]), record["name"].casefold()))
    return {
        "mean_turns": rounded(sum(turn * count for (turn, _), count in tally.endings.items()) / games),
        "endings": [{"turn": turn} | {side: tally.endings[turn, side] for side in SIDES} for turn in turns],
        "mean_villagers_killed": rounded(sum(tally.killed.elements()) / games),
        "resistance": [_unlocking(card, tally, box.numbers.turns) for card in box.resistance],
        "cards": records,
    }


def _unlocking(card: Resistance, tally: Tally, turns: int) -> View:
    """`by_turn` starts with the setup, for a card that has no cubes."""
    counts, games = [tally.unlocks[card.key, turn] for turn in range(turns + 1)], len(tally.wins)
    total, turns_taken = sum(counts), sum(turn * count for turn, count in enumerate(counts))
    return {
        "name": card.name,
        "unlocked": rounded(total / games),
        "mean_turn": rounded(turns_taken / total) if total else None,
        "by_turn": [rounded(sum(counts[: turn + 1]) / games) for turn in range(turns + 1)],
    }


def _record(card: Piece, tally: Tally) -> View:
    kind = type(card).__name__.lower()
    _, columns = RECORDS[kind]
    games = tally.records[card.key, "games"]
    return {
        "name": card.name,
        "kind": kind,
        "games": games,
        "apothecary_win_rate": rounded(tally.records[card.key, "won"] / games) if games else None,
    } | {column: tally.records[card.key, column] for column in ("played", *columns)}
