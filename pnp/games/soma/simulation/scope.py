"""What a simulation plays of a deck, and what it leaves out."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.games.soma.referee.box import PESTILENCE, Box, Enchantment
from pnp.games.soma.referee.game import Variant
from pnp.games.soma.referee.packing import key_of, not_simulated, pack
from pnp.games.soma.referee.solitaire import ALWAYS_IN_PLAY, needs_a_hand
from pnp.model.deck import Deck
from pnp.model.language import phrase
from pnp.model.words import fold

PRINTED_ON = "simulation.pdf, of a card that is not played as it reads"
NEVER_FLIPPED = phrase(
    "in solitaire Pestilence has no hand, and never flips an enchantment that takes cards into one"
)
NOT_IN_PLAY = phrase("the enchantment was not in play; name it with --enchantment")


class Scope:
    def __init__(self, deck: Deck, variant: Variant) -> None:
        self.deck, self.variant = deck, variant
        self.enchantments = list(dict.fromkeys(pack(deck).enchantments))
        self.named = [card for card in self.enchantments if card.key in variant.enchantments]
        # Such a side gets no random enchantment, even in a deck that lacks the named one.
        self.taken = {card.side for card in self.named if not self._is_a_rule(card)}
        self.box = self.packed(deck)

    def packed(self, deck: Deck) -> Box:
        """The deck, or one that it is compared with, less the enchantments that act in no game."""
        box = pack(deck)
        usable = (card for card in box.enchantments if self._is_dealt(card) and self._acts(card))
        return replace(box, enchantments=tuple(usable))

    def left_out(self) -> Iterator[tuple[str, str]]:
        """Each card that is not played as it reads, and why."""
        reasons = list(not_simulated(self.deck))
        yield from reasons
        explained = {name for name, _ in reasons}
        for card in self.enchantments:
            if card.name in explained or not (card in self.named or fold(card.name) in self.deck.edits):
                continue
            if self._is_automatic(card) and needs_a_hand(card):
                yield card.name, NEVER_FLIPPED
            elif not self._is_dealt(card):
                yield card.name, NOT_IN_PLAY
        if (base := self.deck.base) and not self.deck.choice:
            kept = {card.key for card in (*self.enchantments, *self.packed(base).enchantments)}
            for former in base.of_kind("enchantment"):
                if key_of(base, former) not in kept:
                    yield str(former.name), phrase("the removed enchantment would not have been in play")

    def _is_automatic(self, card: Enchantment) -> bool:
        return self.variant.solitaire and card.side == PESTILENCE

    def _is_a_rule(self, card: Enchantment) -> bool:
        return self.variant.solitaire and card.key == ALWAYS_IN_PLAY

    def _is_dealt(self, card: Enchantment) -> bool:
        at_random = (self.variant.crazy or self._is_automatic(card)) and card.side not in self.taken
        return at_random or card.key in self.variant.enchantments or self._is_a_rule(card)

    def _acts(self, card: Enchantment) -> bool:
        has_effect = bool(card.once or card.ongoing or card.start_with)
        return has_effect and not (self._is_automatic(card) and needs_a_hand(card))
