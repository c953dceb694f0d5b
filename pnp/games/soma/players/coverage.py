"""How much each healer is worth against the attackers that are still to come."""

from collections.abc import Sequence
from functools import lru_cache

from pnp.games.soma.referee.box import Attacker, Box, Healer, Resistance
from pnp.games.soma.referee.table import Table
from pnp.games.soma.terms import PROVOKER

# An attacker counts most for the only healer in hand that kills it, and least for one of many.
SOLE, SECOND, SPARE = 1.0, 0.25, 0.1
REWARD, HALF_KILL, RESISTED = 0.25, 0.15, 0.35
SKILL, ALTRUIST, PER_COIN = 0.5, 6.0, 0.12
# What is added for a cure of an attacker on the board, and for one of a feared attacker.
STAYING, FEARED = 8.0, 1.0
RARE = 4


class Coverage:
    """A set of attackers is a number, with one bit for each."""

    def __init__(self, box: Box) -> None:
        self.bits = {card: 1 << index for index, card in enumerate(dict.fromkeys(box.attackers))}
        # Opportunists are few, a Mutant that left its pile is sure to come, and a rare cure is slow to find.
        self.feared = self.of(
            [card for card in self.bits if card.group != PROVOKER or card.frailty.alone.bit_count() <= RARE]
        )
        healers = list(dict.fromkeys(box.healers))
        self.kills = self._index(healers, [pest.frailty.alone for pest in self.bits])
        self.half_kills = self._index(
            healers, [pest.frailty.listed & ~pest.frailty.alone for pest in self.bits]
        )
        self.earns = self._index(healers, [pest.rewards for pest in self.bits])
        self.masked = [card for card in self.bits if "masked" in card.abilities and card.healthy]
        # The share of all attackers against which each resistance card takes a cure away.
        self.reach: dict[Resistance, float] = {
            card: sum(pest.is_helped_by(card) for pest in self.bits) / max(1, len(self.bits))
            for card in box.resistance
        }

    def of(self, attackers: Sequence[Attacker]) -> int:
        return sum(self.bits.get(card, 0) for card in set(attackers))

    @staticmethod
    def _index(healers: list[Healer], cures: list[int]) -> dict[Healer, int]:
        """From each attacker's healers to each healer's attackers."""
        attackers: dict[int, int] = {}
        for index, bits in enumerate(cures):
            while bit := bits & -bits:
                attackers[bit] = attackers.get(bit, 0) | 1 << index
                bits ^= bit
        return {card: attackers.get(card.bit, 0) for card in healers}

    def worths(self, table: Table, hand: Sequence[Healer], others: Sequence[Healer] = ()) -> list[float]:
        """Of each card of the hand; or, given `others`, of each of those as an addition to it."""
        gone = self.of(table.biohazard + table.mutants)
        if table.turns_left == 1:
            gone &= ~self.of([card for card in table.mutants if card.last_turn])
        weighted = ((1, ~gone), (FEARED, self.feared & ~gone))
        resisted = 0
        for resistance, cubes in table.cubes.items():
            resisted |= 0 if cubes else resistance.blocks
        once = twice = thrice = 0
        for card in hand:
            kills = self.kills[card]
            once, twice, thrice = once | kills, twice | once & kills, thrice | twice & kills
        shared, crowded = (once, twice) if others else (twice, thrice)
        staying = 0
        for zone in table.zones:
            for foe in zone.foes:
                staying |= foe.card.frailty.listed & ~foe.blocked

        worths = []
        for card in others or hand:
            kills = self.kills[card]
            sole, few = kills & ~shared, kills & ~crowded
            worth = (SKILL if card.skill else 0) + (ALTRUIST if card.choices else 0)
            for weight, threats in weighted:
                worth += weight * (
                    (SOLE - SECOND) * (sole & threats).bit_count()
                    + (SECOND - SPARE) * (few & threats).bit_count()
                    + SPARE * (kills & threats).bit_count()
                    + HALF_KILL * (self.half_kills[card] & threats).bit_count()
                    + REWARD * (self.earns[card] & threats).bit_count()
                )
            worth *= (RESISTED if card.bit & resisted else 1) / (1 + PER_COIN * card.cost)
            worths.append(worth + (STAYING if card.bit & staying else 0))
        return worths


@lru_cache(maxsize=1)
def coverage_of(box: Box) -> Coverage:
    return Coverage(box)
