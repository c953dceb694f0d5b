"""Adding to, changing and removing from a deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from pnp.decks.cards import changed, read_card
from pnp.decks.rules import unknown_target
from pnp.model import limits
from pnp.model.cards import Card, identified
from pnp.model.deck import CardEntry, Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.places import LocatedStr, Place
from pnp.model.words import fold
from pnp.sources.nodes import Entries, Node
from pnp.sources.rules import duplicate_key, limit


@dataclass
class Edits:
    add: list[Node] = field(default_factory=list)
    change: list[tuple[LocatedStr, Entries]] = field(default_factory=list)
    remove: list[LocatedStr] = field(default_factory=list)


def apply(deck: Deck, parent: Deck | None, edits: Edits, findings: list[Finding]) -> Deck:
    """`deck` brings its settings, and the cards of `parent` if it has one."""
    kept: dict[Card, Card] = {card: card for card in deck.cards}
    touched: dict[str, Place] = dict(deck.edits)
    if surplus := edits.add[max(0, limits.CARDS - len(kept)) :]:
        raise DeckError(limit.too_many_cards(surplus[0].place))

    for name in edits.remove:
        limit.stop_if_hopeless(findings)
        if card := deck.find(name):
            kept.pop(card, None)
            touched[fold(card.name)] = name.place
        else:
            findings.append(unknown_target.unknown(name, "remove", deck))
    changers: dict[Card, LocatedStr] = {}
    for name, node in edits.change:
        limit.stop_if_hopeless(findings)
        card = deck.find(name)
        if card is None:
            findings.append(unknown_target.unknown(name, "change", deck))
        elif card not in kept:
            findings.append(unknown_target.removed(name, touched[fold(card.name)]))
        elif changers.setdefault(card, name) is not name:
            findings.append(duplicate_key.changed_twice(name, changers[card]))
        elif (result := changed(kept[card], node, findings)) is not kept[card]:
            kept[card] = result
            new = (place for key, place in result.places.items() if place != card.places.get(key))
            touched[fold(card.name)] = touched[fold(result.name)] = next(new, name.place)
    added: list[Card] = []
    entries = [
        CardEntry(changers[card].place if card in changers else None, card)
        if parent
        else CardEntry(card.place(), None)
        for card in kept
    ]
    for entry in edits.add:
        if card := read_card(entry, deck.game, findings):
            added.append(card)
            entries.append(CardEntry(entry.place, None))
        limit.stop_if_hopeless(findings)
    if parent:
        touched |= {fold(card.name): card.place() for card in added}
        places = (*parent.edits.values(), *(card.place() for card in parent.cards))
        deck = replace(deck, inherited=parent.inherited.union(place.source for place in places))

    cards = identified([*kept.values(), *added])
    enforce_size(cards)
    by_id = {card.id: entry for card, entry in zip(cards, entries, strict=True)}
    return deck.game.settle(replace(deck, cards=cards, edits=touched, entries=by_id), parent)


def enforce_size(cards: Sequence[Card]) -> None:
    copies = 0
    for card in sorted(cards, key=lambda card: card.count > 1):
        copies += card.count
        limit.enforce_copies(copies, card.place("count"))
    area = 0.0
    for card in (card for card in cards if card.kind.output == "board"):
        area += card.count * card.kind.size.width * card.kind.size.height / 1e6
        most = limits.BOARD_SQUARE_METRES
        limit.enforce(ceil(area), card.place("count"), "the boards are too large", most, "square metres")
