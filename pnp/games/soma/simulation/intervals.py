"""How sure the figures are."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Shift(NamedTuple):
    """A change in the Apothecary's win rate."""

    change: float
    low: float
    high: float

    @property
    def beyond_noise(self) -> bool:
        return self.low > 0 or self.high < 0


def _deviations(comparisons: int) -> float:
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / comparisons)


def win_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval."""
    z = _deviations(1)
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), min(1.0, (centre + spread) / (games + z * z))


def paired_shift(before: Sequence[bool], after: Sequence[bool], comparisons: int = 1) -> Shift:
    """Over the games that both have. Only those with different winners carry noise.

    The interval is Wald's for paired proportions, with half a game added to each of the four outcomes. It
    widens with the number of comparisons (Bonferroni), so that all of them hold together.
    """
    pairs = list(zip(before, after, strict=False))
    gained, lost, games = pairs.count((False, True)), pairs.count((True, False)), len(pairs) + 2
    centre = (gained - lost) / games
    spread = _deviations(comparisons) * sqrt(gained + lost + 1 - (gained - lost) * centre) / games
    change = (gained - lost) / len(pairs)
    return Shift(change, max(-1.0, min(change, centre - spread)), min(1.0, max(change, centre + spread)))
