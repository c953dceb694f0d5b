"""What an effect is worth to the Apothecary just now, in coins."""

from collections.abc import Sequence

from pnp.games.soma.players.coverage import Coverage
from pnp.games.soma.players.plans import WOUND, stake
from pnp.games.soma.referee.box import Effect, Healer
from pnp.games.soma.referee.defense import fighters
from pnp.games.soma.referee.instants import healable
from pnp.games.soma.referee.table import FACE_DOWN, Table, Zone

# A card that is not needed now still improves the hand that is kept.
SPARE_CARD, SPARE_CHOICE, SPARED_CUBE = 0.25, 1.2, 0.45
LAST_COIN = 1.6


class Needs:
    def __init__(self, table: Table, hand: list[Healer], coverage: Coverage) -> None:
        self.table = table
        self.hand = hand
        self.coverage = coverage
        # The zones that the plan leaves in danger, and the coins that the rest of it takes.
        self.open: list[Zone] = []
        self.reserved = 0

    def is_open(self, zone: Zone) -> bool:
        return any(foe.card is not FACE_DOWN for foe in self.table.survivors(zone, zone.defense))

    def coin(self, spare: int) -> float:
        """What the last of these coins is worth if it is kept."""
        return LAST_COIN / max(1, spare) ** 0.5 if self.table.turns_left else 0.0

    def worth(self, effect: Effect) -> float:
        table = self.table
        worth = float(effect.coins - effect.tax - 2 * effect.discard - effect.remove_cube)
        worth += SPARED_CUBE * (effect.teach + 2 * effect.add_cube) * bool(table.turns_left)
        if effect.draw or effect.search:
            deck = self._deck()
            worth += min(effect.draw, len(deck)) * SPARE_CARD + min(effect.search, len(deck)) * SPARE_CHOICE
            for zone in self.open:
                if effect.draw:
                    worth += stake(table, zone) * self._chance(zone, deck, effect.draw, effect.pay)
                else:
                    worth += stake(table, zone) * self._chance(zone, deck, None, effect.pay) / len(self.open)
        if effect.recover and table.discard:
            saved = (
                stake(table, zone) * self._chance(zone, table.discard, None, effect.pay) for zone in self.open
            )
            worth += SPARE_CHOICE + max(saved, default=0)
        if effect.coins and any(self._chance(zone, self.hand, None, -effect.coins) for zone in self.open):
            worth += WOUND
        if effect.guard or effect.heal:
            helped = healable(table) if effect.heal else [zone for zone in table.zones if zone.wounded]
            worth += max((stake(table, zone) - WOUND / 2 for zone in self.open if zone in helped), default=0)
        return worth

    def best_of(self, cards: Sequence[Healer]) -> Healer:
        """One that a zone needs now, else the best addition to the hand."""
        table, urgency = self.table, dict.fromkeys(cards, 0.0)
        for zone in self.open:
            wanted = self._wanted(zone)
            for card in urgency:
                met = len([cures for cures in wanted if card.bit & cures])
                if met and card.cost <= table.coins - self.reserved:
                    urgency[card] += stake(table, zone) * (met / len(wanted)) ** 2
        most = max(urgency.values())
        best = [card for card, each in urgency.items() if each == most]
        worths = self.coverage.worths(table, self.hand, best)
        return best[worths.index(max(worths))]

    def _deck(self) -> list[Healer]:
        """The cards that are nowhere in sight. Their order is not known."""
        table = self.table
        deck, played = list(table.box.healers), [card for zone in table.zones for card in zone.defenders]
        for card in self.hand + table.discard + played:
            deck.remove(card)
        return deck

    def _wanted(self, zone: Zone) -> list[int]:
        """For each attacker that the hand cannot kill, the healers that would finish it."""
        table, wanted = self.table, []
        allowed = ~(zone.bars | table.banished)
        held = zone.defense
        for card in self.hand:
            held |= card.bit & allowed if card.cost <= table.coins else 0
        survivors = [foe for foe in table.survivors(zone, zone.defense) if foe.card is not FACE_DOWN]
        for foe in survivors:
            frailty, cures = table.frailty(foe.card), fighters(foe) & allowed
            if not frailty.dies_to(held, foe.blocked | zone.bars):
                begun = next((colour for colour in frailty.colours if colour & held & cures), cures)
                wanted.append(cures & (frailty.alone | ~begun))
        if wanted or not survivors:
            return wanted
        # The hand has cures, but too few for all the zones.
        return [fighters(survivors[0]) & allowed]

    def _chance(self, zone: Zone, source: Sequence[Healer], draws: int | None, spent: int) -> float:
        """That cards from the source clear the zone: so many blind draws, or else one free pick."""
        budget, chance = self.table.coins - self.reserved - spent, 1.0
        wanted = self._wanted(zone)
        if not wanted:
            return 0.0
        # Two missing cures are seldom found in one go, so a draw gets its share of a longer search.
        tries = draws + max(0, budget) if draws and len(wanted) > 1 else draws
        for cures in wanted:
            hits = sum(1 for card in source if card.bit & cures and card.cost <= budget)
            if not hits:
                return 0.0
            chance *= 1 - (1 - hits / len(source)) ** tries if tries else 1 / len(wanted)
        return chance * draws / tries if draws and tries else chance
