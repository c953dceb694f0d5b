"""From a run's counts to its figures."""

from pnp.games.soma.referee.box import SIDES, Attacker, Box, Enchantment, Healer, Piece, Resistance, Villager
from pnp.games.soma.simulation.intervals import win_interval
from pnp.games.soma.simulation.tally import Tally
from pnp.model.deck import View

# Each kind of card, and the counts in its record beside `played`.
KINDS: dict[type[Piece], tuple[str, tuple[str, ...]]] = {
    Attacker: ("attacker", ("died", "wounds", "kills")),
    Healer: ("healer", ("kills", "rewards", "effects", "died")),
    Villager: ("villager", ("wounded", "died", "effects")),
    Resistance: ("resistance", ()),
    Enchantment: ("enchantment", ("effects",)),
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
    pieces = sorted(
        dict.fromkeys(box.pieces), key=lambda card: (list(KINDS).index(type(card)), card.name.casefold())
    )
    return {
        "mean_turns": rounded(sum(turn * count for (turn, _), count in tally.endings.items()) / games),
        "endings": [{"turn": turn} | {side: tally.endings[turn, side] for side in SIDES} for turn in turns],
        "mean_villagers_killed": rounded(
            sum(killed * count for killed, count in tally.killed.items()) / games
        ),
        "resistance": [_unlocking(card, tally, box.numbers.turns) for card in box.resistance],
        "cards": [_record(card, tally) for card in pieces],
    }


def _unlocking(card: Resistance, tally: Tally, turns: int) -> View:
    """`by_turn` starts with the setup, for a card that has no cubes."""
    counts, games = [tally.unlocks[card.key, turn] for turn in range(turns + 1)], len(tally.wins)
    total = sum(counts)
    return {
        "name": card.name,
        "unlocked": rounded(total / games),
        "mean_turn": rounded(sum(turn * count for turn, count in enumerate(counts)) / total)
        if total
        else None,
        "by_turn": [rounded(sum(counts[: turn + 1]) / games) for turn in range(turns + 1)],
    }


def _record(card: Piece, tally: Tally) -> View:
    kind, columns = KINDS[type(card)]
    games = tally.records[card.key, "games"]
    return {
        "name": card.name,
        "kind": kind,
        "games": games,
        "apothecary_win_rate": rounded(tally.records[card.key, "won"] / games) if games else None,
    } | {column: tally.records[card.key, column] for column in ("played", *columns)}
