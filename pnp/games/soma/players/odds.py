"""How likely an attacker is to survive, from what Pestilence has seen of the Apothecary's hand."""

from pnp.games.soma.referee.box import Attacker
from pnp.games.soma.referee.table import FACE_DOWN, Table, Zone

# The chance that a healer is not played this turn, if it was seen to go into the hand and if it was not.
SEEN_MISSING, UNSEEN_MISSING = 0.15, 0.8


class Odds:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.mercenaries = [card for card in dict.fromkeys(table.box.healers) if card.cost]
        # Healers that cannot be played this turn, and Pestilence's own face-down cards.
        self.absent = 0
        self.masked: dict[Zone, Attacker] = {}

    def look(self) -> None:
        table = self.table
        self.absent = table.banished
        for card in table.discard:
            self.absent |= card.bit
        for card in self.mercenaries:
            self.absent |= card.bit if card.cost > table.coins + 1 else 0

    def _missing(self, healers: int) -> float:
        seen = healers & self.table.seen_in_hand
        return SEEN_MISSING ** seen.bit_count() * UNSEEN_MISSING ** (healers ^ seen).bit_count()

    def survival(self, card: Attacker, blocked: int) -> float:
        frailty = self.table.frailty(card)
        cures = frailty.listed & ~(blocked | self.absent)
        chance = self._missing(cures & frailty.alone)
        if halves := cures & ~frailty.alone:
            chance *= 1 - 0.8 * (1 - self._missing(halves)) ** 3
        return chance

    def threat(self, zone: Zone, bars: int) -> float:
        """The chance that some attacker there survives."""
        cleared = 1.0
        for foe in zone.foes:
            card = self.masked[zone] if foe.card is FACE_DOWN else foe.card
            cleared *= 1 - self.survival(card, foe.blocked | bars)
        return 1 - cleared

    def claim(self, zone: Zone) -> int:
        """The healers that it ties down: each is the only cure seen for one of its attackers."""
        claim = 0
        for foe in zone.foes:
            cures = (
                foe.card.frailty.listed & self.table.seen_in_hand & ~(foe.blocked | zone.bars | self.absent)
            )
            claim |= cures if cures.bit_count() == 1 else 0
        return claim
