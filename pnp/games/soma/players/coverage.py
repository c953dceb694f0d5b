"""How much each healer is worth against the attackers that are still to come."""

from collections.abc import Sequence
from functools import lru_cache

from pnp.games.soma.referee.box import Attacker, Box, Healer, Resistance
from pnp.games.soma.referee.table import Table
from pnp.games.soma.terms import MUTANT, OPPORTUNIST, PROVOKER

# An attacker counts most for the only healer in hand that kills it, and least for one of many.
SOLE, SECOND, SPARE = 1.0, 0.4, 0.1
REWARD, HALF_KILL, RESISTED = 0.25, 0.15, 0.35
SKILL, ALTRUIST, PER_COIN = 0.5, 6.0, 0.12


class Coverage:
    """A set of attackers is a number, with one bit for each."""

    def __init__(self, box: Box) -> None:
        self.bits = {card: 1 << index for index, card in enumerate(dict.fromkeys(box.attackers))}
        self.groups = {
            group: self.of([card for card in self.bits if card.group == group])
            for group in (PROVOKER, OPPORTUNIST, MUTANT)
        }
        healers = list(dict.fromkeys(box.healers))
        self.kills = {card: self._where(card, [pest.frailty.alone for pest in self.bits]) for card in healers}
        self.fights = {
            card: self._where(card, [pest.frailty.listed for pest in self.bits]) for card in healers
        }
        self.earns = {card: self._where(card, [pest.rewards for pest in self.bits]) for card in healers}
        self.masked = [card for card in self.bits if "masked" in card.abilities and card.healthy]
        # The share of all attackers against which each resistance card takes a cure away.
        self.reach: dict[Resistance, float] = {
            card: sum(pest.is_helped_by(card) for pest in self.bits) / max(1, len(self.bits))
            for card in box.resistance
        }

    def of(self, attackers: Sequence[Attacker]) -> int:
        return sum(self.bits.get(card, 0) for card in set(attackers))

    @staticmethod
    def _where(healer: Healer, cures: list[int]) -> int:
        return sum(1 << index for index, bits in enumerate(cures) if bits & healer.bit)

    def worths(self, table: Table, hand: Sequence[Healer], others: Sequence[Healer] = ()) -> list[float]:
        """Of each card of the hand; or, given `others`, of each of those as an addition to it."""
        gone = self.of(table.biohazard + table.mutants)
        if table.turns_left == 1:
            gone &= ~self.of([card for card in table.mutants if card.last_turn])
        # Opportunists are few, and Mutants that left their pile are sure to come.
        common, likely = self.groups[PROVOKER] & ~gone, ~self.groups[PROVOKER] & ~gone
        resisted = 0
        for resistance, cubes in table.cubes.items():
            resisted |= 0 if cubes else resistance.blocks
        once = twice = thrice = 0
        for card in hand:
            kills = self.kills[card]
            once, twice, thrice = once | kills, twice | once & kills, thrice | twice & kills
        shared, crowded = (once, twice) if others else (twice, thrice)
        staying = [foe for zone in table.zones for foe in zone.foes]

        def weight(attackers: int) -> float:
            return (attackers & common).bit_count() + 2 * (attackers & likely).bit_count()

        worths = []
        for card in others or hand:
            kills = self.kills[card]
            worth = (
                (SOLE - SECOND) * weight(kills & ~shared)
                + (SECOND - SPARE) * weight(kills & ~crowded)
                + (SPARE - HALF_KILL) * weight(kills)
                + HALF_KILL * weight(self.fights[card])
                + REWARD * weight(self.earns[card])
            )
            worth *= (RESISTED if card.bit & resisted else 1) / (1 + PER_COIN * card.cost)
            for foe in staying:
                worth += 8 if card.bit & foe.card.frailty.listed & ~foe.blocked else 0
            worths.append(worth + (SKILL if card.skill else 0) + (ALTRUIST if card.choices else 0))
        return worths


@lru_cache(maxsize=1)
def coverage_of(box: Box) -> Coverage:
    return Coverage(box)
