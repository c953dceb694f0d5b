"""Finishing a loaded deck so that both cards of a pairing hold it, and an overlay may edit either."""

from dataclasses import replace
from functools import partial

from pnp.games.card_battle.choices import FIELD as CHOICE
from pnp.games.card_battle.cures import LINES, Pairings, named
from pnp.games.medical.subjects import drug_of, organism_of
from pnp.games.overlays import successors
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.places import LocatedStr, Place


def settle(deck: Deck, parent: Deck | None) -> Deck:
    return _mirrored(_without_stale_choices(_without_dropped(deck, parent), parent) if parent else deck)


def _without_stale_choices(deck: Deck, parent: Deck) -> Deck:
    """An inherited drug of choice goes when its pairing does, is dated, or comes to mean another bug or drug."""
    now, before = Pairings(deck), parent.analysed(Pairings)

    def cause(pest: Card, former: Card, name: LocatedStr) -> Place | None:
        if not any(name is inherited for inherited in former[CHOICE]):
            return None
        drug, was = named(deck, name), named(parent, name)
        holds = organism_of(pest) == organism_of(former) and not (drug and now.is_dated(pest, drug))
        if was and (former, was) in before.statements:
            holds &= bool(drug and (pest, drug) in now.statements and drug_of(drug) == drug_of(was))
        return None if holds else now.last_edit(pest)

    pruned = {
        pest: pest.without(CHOICE, partial(cause, pest, former))
        for former, pest in successors(deck, parent).items()
    }
    return replace(deck, cards=tuple(pruned.get(card, card) for card in deck.cards))


def _without_dropped(deck: Deck, parent: Deck) -> Deck:
    """A pairing goes from both cards when one is removed, or a change leaves it out of either's list."""
    dropped: dict[tuple[frozenset[Card | None], str], Place] = {}
    formers = {card: former for former, card in successors(deck, parent).items()}
    for card, former in formers.items():
        for field in LINES:
            if card.sound(field) and card[field] != former[field]:
                kept = {named(deck, name) for name in card[field]}
                for other in (named(deck, name) for name in former[field]):
                    if other and other not in kept:
                        dropped[frozenset((card, other)), field] = card.place(field)

    def cause(card: Card, field: str, name: LocatedStr) -> Place | None:
        if other := named(deck, name):
            return dropped.get((frozenset((card, other)), field))
        # Only inherited pairings go silently. One that the overlay itself states is its mistake.
        former, gone = formers.get(card), named(parent, name)
        inherited = former and gone and any(named(parent, held) is gone for held in former[field] or ())
        return deck.removal(gone.name) if gone and inherited else None

    cards = []
    for card in deck.cards:
        pruned = card
        for field in (*LINES, "dated"):
            pruned = pruned.without(field, partial(cause, card, field))
        cards.append(pruned)
    return replace(deck, cards=tuple(cards))


def _mirrored(deck: Deck) -> Deck:
    missing: dict[Card, dict[str, list[LocatedStr]]] = {}
    held = {
        (card, field): {named(deck, name) for name in card[field] or ()}
        for card in deck.cards
        for field in LINES
    }
    for pair, lines in Pairings(deck).statements.items():
        for card, other in (pair, pair[::-1]):
            for field, line in LINES.items():
                if line in lines and other not in held[card, field]:
                    name = LocatedStr.at(lines[line], other.name)
                    missing.setdefault(card, {}).setdefault(field, []).append(name)
    cards = []
    for card in deck.cards:
        for field, names in missing.get(card, {}).items():
            card = card.having(field, (*card[field], *names))
        cards.append(card)
    return replace(deck, cards=tuple(cards))
