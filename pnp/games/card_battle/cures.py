"""Who destroys whom, and on which line. The checker, the cards and the chart all ask here."""

from collections.abc import Iterator

from pnp.games.medical.subjects import Claim
from pnp.games.overlays import layer
from pnp.model.cards import Card, by_name
from pnp.model.deck import Deck
from pnp.model.places import LocatedStr, Place
from pnp.model.words import closest, fold

PESTILENCE, APOTHECARY = "pestilence", "apothecary"
SUBJECTS = {PESTILENCE: "organism", APOTHECARY: "drug"}
LINES = {"first_line": 1, "second_line": 2}
RESERVED = ("amikacin", "cefotaxime", "clarithromycin", "colistin", "linezolid", "oxacillin", "rifampin")
PENICILLINS = ("penicillin g or v", "penicillin g", "penicillin v")


def named(deck: Deck, name: str) -> Card | None:
    return deck.find(name) or (deck.find("Penicillin") if fold(name) in PENICILLINS else None)


def proper_side(card: Card) -> str:
    """The side that its organism or drug puts it on. A wrong `side` is reported once, and then ignored."""
    sides = [side for side, field in SUBJECTS.items() if card[field]]
    side: str = sides[0] if len(sides) == 1 else card["side"]
    return side


class Pairings:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        combatants = sorted(deck.of_kind("combatant"), key=by_name)
        self.pests = [card for card in combatants if proper_side(card) == PESTILENCE]
        self.antibiotics = [card for card in combatants if proper_side(card) == APOTHECARY]
        # For each pest and antibiotic, where each line was stated.
        self.statements: dict[tuple[Card, Card], dict[int, Place]] = {}
        self.dated: set[tuple[Card, Card]] = set()
        self.unmatched: list[tuple[Card, LocatedStr, Card | None]] = []
        for card in combatants:
            for field in (*LINES, "dated"):
                for name in card[field]:
                    self._state(card, field, name, named(deck, name))
        self._foes: dict[Card, dict[Card, int]] = {card: {} for card in combatants}
        for (pest, antibiotic), lines in self.statements.items():
            self._foes[pest][antibiotic] = self._foes[antibiotic][pest] = max(lines)
        self._twins = {card for card in combatants if deck.find(card.name) is not card}

    def _state(self, card: Card, field: str, name: LocatedStr, other: Card | None) -> None:
        sides = {proper_side(card), proper_side(other)} if other and other.kind is card.kind else None
        if not other or sides != {PESTILENCE, APOTHECARY}:
            self.unmatched.append((card, name, other))
            return
        pair = (card, other) if proper_side(card) == PESTILENCE else (other, card)
        if field == "dated":
            self.dated.add(pair)
        else:
            self.statements.setdefault(pair, {}).setdefault(LINES[field], name.place)

    def foes(self, card: Card) -> dict[Card, int]:
        """The line of each of its pairings, in alphabetical order."""
        return dict(sorted(self._foes[card].items(), key=lambda foe: by_name(foe[0])))

    def is_dated(self, card: Card, other: Card) -> bool:
        return (card, other) in self.dated or (other, card) in self.dated

    def unpaired(self, cards: list[Card]) -> list[Card]:
        """Those with no pairing, unless a mistake that is already reported may be why."""
        if not all(card.sound(*LINES) for card in self._foes):
            return []
        mistakes = [
            (card, name, other) for card, name, other in self.unmatched if other or fold(name) not in RESERVED
        ]
        excused = {card for mistake in mistakes for card in mistake[::2]} | self._twins
        misspelt = {name for _, name, other in mistakes if not other}
        return [
            card
            for card in cards
            if not self._foes[card] and card not in excused and not closest(card.name, misspelt)
        ]

    def last_edit(self, card: Card) -> Place:
        """Where its lists were last touched: an overlay's edit or removal, if there is one."""
        places = [card.places[field] for field in LINES if field in card.places] or [card.place()]
        return max(places, key=lambda place: (layer(self._deck, place), place.line))


def claims(deck: Deck) -> Iterator[Claim]:
    pairings = deck.analysed(Pairings)
    for (pest, antibiotic), lines in pairings.statements.items():
        yield Claim(pest, antibiotic, lines[max(lines)], dated=pairings.is_dated(pest, antibiotic))
