"""What an overlay's removals take along: the references to those cards, and cards that are left with no use."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from pnp.games.overlays import successors
from pnp.games.soma.cures import DROPPED, FIGHTING_FIELDS, Roster
from pnp.games.soma.effects import SETUP
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.places import LocatedStr, Place
from pnp.model.words import fold

# Not `blocks`: a resistance card keeps all its colours for as long as it blocks anyone.
REFERENCES = (*FIGHTING_FIELDS, "bars", "mutates_to", "dated", "shuns")

Removal = Callable[[str, LocatedStr], Place | None]


def with_dropped_places(deck: Deck, parent: Deck) -> Deck:
    """Notes the edit by which an attacker stopped naming a card, in case it was the last that did."""
    before, now, became = parent.analysed(Roster), Roster(deck), successors(deck, parent)
    causes: dict[Card | None, Place | None] = {}
    for former in before.attackers:
        attacker = became.get(former)
        if attacker is former:
            continue
        for field in (*FIGHTING_FIELDS, "mutates_to"):
            kept = _named(attacker, field, deck, now) if attacker else set()
            lost = {became.get(card) for card in _named(former, field, parent, before)} - kept
            causes |= dict.fromkeys(lost, attacker.place(field) if attacker else deck.removal(former.name))
    cards = (
        replace(card, places={**card.places, DROPPED: cause}) if (cause := causes.get(card)) else card
        for card in deck.cards
    )
    return replace(deck, cards=tuple(cards))


def _named(attacker: Card, field: str, deck: Deck, roster: Roster) -> set[Card]:
    if field == "mutates_to":
        return set(filter(None, map(deck.find, attacker[field])))
    return set(roster.admitted(attacker, field))


def without_removed(deck: Deck, parent: Deck) -> Deck:
    before, now = parent.analysed(Roster), Roster(deck)
    formers = {card: former for former, card in successors(deck, parent).items()}

    def removal(field: str, written: LocatedStr) -> Place | None:
        """Where the last of the cards that this refers to was removed."""
        if field == "mutates_to":
            mutant = parent.find(written)
            return deck.removal(mutant.name) if mutant else None
        gone = () if now.banner(written, field).healers else before.banner(written, field).healers
        return next(filter(None, (deck.removal(healer.name) for healer in reversed(gone))), None)

    cards, edits = [], dict(deck.edits)
    for card in deck.cards:
        if card not in formers:
            cards.append(card)
        elif cause := _spent(card, formers[card], now, removal):
            edits[fold(card.name)] = cause
        else:
            cards.append(_pruned(card, formers[card], removal))
    return replace(deck, cards=tuple(cards), edits=edits)


def _starters(card: Card, former: Card) -> tuple[LocatedStr, ...]:
    """The healers that an enchantment has named since before this overlay."""
    return (
        tuple(card["effect"].get(SETUP, ())) if card["effect"] and card["effect"] == former["effect"] else ()
    )


def _spent(card: Card, former: Card, roster: Roster, removal: Removal) -> Place | None:
    """The removal that leaves a resistance card no one to block, or an enchantment no one to start with."""
    if card["blocks"] and not roster.admitted(card, "blocks"):
        return next(filter(None, (removal("blocks", colour) for colour in card["blocks"])), None)
    causes = [removal(SETUP, name) for name in _starters(card, former)]
    return causes[-1] if causes and all(causes) else None


def _pruned(card: Card, former: Card, removal: Removal) -> Card:
    """Only inherited references go silently. One that the overlay itself makes is its mistake."""

    def cause(field: str, written: LocatedStr) -> Place | None:
        place = removal(field, written)
        return place if place and fold(written) in map(fold, former[field]) else None

    duo = card["duo"]
    for field in REFERENCES:
        card = card.without(field, partial(cause, field))
    if card["duo"] != duo:
        card = card.having("duo", ())
    if starters := _starters(card, former):
        left = tuple(name for name in starters if not removal(SETUP, name))
        card = card.having("effect", MappingProxyType({**card["effect"], SETUP: left}))
    return card
