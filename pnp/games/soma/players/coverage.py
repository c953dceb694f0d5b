"""How much each healer is worth against the attackers that are still to come."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pnp.games.soma.referee.box import Attacker, Box, Healer
from pnp.games.soma.referee.table import Table
from pnp.games.soma.terms import PROVOKER

# An attacker counts most for the only healer in hand that kills it, and least for one of many.
SOLE, SECOND, SPARE = 1.0, 0.25, 0.1
REWARD, HALF_KILL, RESISTED, PER_COIN = 0.25, 0.15, 0.35, 0.12
# What is added for a cure of an attacker on the board, for the Altruist, and for each coin's worth of skill.
STAYING, ALTRUIST, SKILL = 8.0, 10.0, 0.3
# An attacker with no more cures than this is slow to answer.
RARE = 4
STRONG_SKILL = 2


def skill_power(card: Healer) -> float:
    """What its skill is worth in an average turn, in coins."""
    skill = card.skill
    if not skill:
        return 0
    gain = skill.coins + skill.draw + 3 * (skill.search + skill.heal) + 2 * (skill.recover + skill.guard)
    return max(0.0, gain + 0.4 * (skill.teach + skill.add_cube) - skill.pay)


class Coverage:
    """A set of attackers is a number. Those that are feared have two bits in it, and so count twice."""

    def __init__(self, box: Box) -> None:
        # Opportunists are few, and a Mutant that has left its pile is sure to come.
        self.bits = {
            card: (3 if card.group != PROVOKER or card.frailty.alone.bit_count() <= RARE else 1) << 2 * index
            for index, card in enumerate(dict.fromkeys(box.attackers))
        }
        self.kills = self._by_healer(box, lambda card: card.frailty.alone)
        self.half_kills = self._by_healer(box, lambda card: card.frailty.listed & ~card.frailty.alone)
        self.earns = self._by_healer(box, lambda card: card.rewards)
        self.powers = {card: skill_power(card) for card in box.healers}
        self.skilled = sum(card.bit for card, power in self.powers.items() if power >= STRONG_SKILL)
        self.masked = [card for card in self.bits if "masked" in card.abilities and card.healthy]
        # The share of all attackers against which each resistance card takes a cure away.
        self.reach = {
            card: sum(pest.is_helped_by(card) for pest in self.bits) / max(1, len(self.bits))
            for card in box.resistance
        }

    def _by_healer(self, box: Box, cures: Callable[[Attacker], int]) -> dict[Healer, int]:
        attackers: dict[int, int] = {}
        for card, own in self.bits.items():
            healers = cures(card)
            while bit := healers & -healers:
                attackers[bit] = attackers.get(bit, 0) | own
                healers ^= bit
        return {card: attackers.get(card.bit, 0) for card in box.healers}

    def _to_come(self, table: Table) -> int:
        gone = 0
        for card in table.biohazard:
            gone |= self.bits[card]
        for card in table.mutants:
            gone |= 0 if card.last_turn and table.turns_left == 1 else self.bits[card]
        return ~gone

    def worths(self, table: Table, hand: Sequence[Healer], others: Sequence[Healer] = ()) -> list[float]:
        """Of each card of the hand; or, given `others`, of each of those as an addition to it."""
        resisted = staying = once = twice = thrice = 0
        for resistance, cubes in table.cubes.items():
            resisted |= 0 if cubes else resistance.blocks
        for zone in table.zones:
            for foe in zone.foes:
                staying |= foe.card.frailty.listed & ~foe.blocked
        for card in hand:
            kills = self.kills[card]
            once, twice, thrice = once | kills, twice | once & kills, thrice | twice & kills
        sole, few = (~once, ~twice) if others else (~twice, ~thrice)
        threats, worths = self._to_come(table), []
        for card in others or hand:
            kills = self.kills[card] & threats
            worth = (
                (SOLE - SECOND) * (kills & sole).bit_count()
                + (SECOND - SPARE) * (kills & few).bit_count()
                + (SPARE + SKILL * self.powers[card]) * kills.bit_count()
                + HALF_KILL * (self.half_kills[card] & threats).bit_count()
                + REWARD * (self.earns[card] & threats).bit_count()
            )
            worth *= (RESISTED if card.bit & resisted else 1) / (1 + PER_COIN * card.cost)
            worths.append(worth + (ALTRUIST if card.choices else STAYING if card.bit & staying else 0))
        return worths


@lru_cache(maxsize=1)
def coverage_of(box: Box) -> Coverage:
    return Coverage(box)
