"""Shuffles and random picks, from a seed."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b
from typing import Generic, TypeVar

from pnp.games.soma.referee.box import Healer, Piece

Card = TypeVar("Card", bound=Piece)


@dataclass(slots=True, eq=False)
class Pile(Generic[Card]):
    """A face-down deck, with its top last. The first `buried` cards were put under it since its shuffle."""

    name: str
    cards: list[Card]
    buried: int = 0

    def bury(self, card: Card) -> None:
        self.buried = min(self.buried, len(self.cards)) + 1
        self.cards.insert(0, card)


class Luck:
    """Each card draws its own lot. So two decks that differ by a card deal the others alike from one seed,
    and a comparison of the two has far less noise than with an ordinary shuffle."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.begin_turn(0)

    def begin_turn(self, turn: int) -> None:
        """Shuffles are counted anew, so that two games that have parted ways fall into step again."""
        self._turn = turn
        self._occasions: Counter[str] = Counter()

    def ordered(self, cards: list[Card], occasion: str) -> list[Card]:
        self._occasions[occasion] += 1
        prefix = f"{self.seed}/{self._turn}/{occasion}/{self._occasions[occasion]}/"
        copies: dict[Card, int] = {}

        def lot(card: Card) -> bytes:
            copies[card] = copy = copies.get(card, 0) + 1
            return blake2b(f"{prefix}{copy}/{card.key}".encode(), digest_size=8).digest()

        return sorted(cards, key=lot)

    def shuffle(self, pile: Pile[Card]) -> None:
        pile.cards, pile.buried = self.ordered(pile.cards, pile.name), 0

    def draw(self, pile: Pile[Card]) -> Card:
        return pile.cards.pop()

    def pick(self, hand: list[Healer]) -> Healer:
        return self.ordered(hand, "pick")[0]
