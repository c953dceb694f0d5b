"""An overlay's edits, and the deck as it would be without each one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pnp.games.soma.cures import Roster
from pnp.games.soma.removals import REFERENCES
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.language import phrase
from pnp.model.places import LocatedStr
from pnp.model.words import fold

PRINTED_ON = "simulation.pdf, as what an overlay did to a card or a number"


class Edit(NamedTuple):
    name: str
    action: str
    undone: Callable[[], Deck]


def edits_of(deck: Deck) -> Iterator[Edit]:
    """Banners that `treats` adds or `remove` takes along belong to the healer's edit, not the attacker's."""
    base = deck.base
    assert base
    kept = set()
    for card in deck.cards:
        former = deck.former(card)
        former = former if former and former.kind is card.kind else None
        kept.add(former)
        if former is None:
            yield Edit(str(card.name), phrase("new"), partial(_without, deck, card))
        elif fold(card.name) in deck.edits:
            yield Edit(str(card.name), phrase("changed"), partial(_unchanged, deck, card, former))
    removed = [card for card in base.cards if card not in kept]
    for card in removed:
        # A resistance card or an enchantment may have gone along with its healer.
        place = deck.removal(card.name)
        together = [each for each in removed if each is card or place and deck.removal(each.name) == place]
        if card is together[0]:
            yield Edit(str(card.name), phrase("removed"), partial(_restored, deck, base, together))
    for name, value in base.numbers.items():
        if deck.numbers[name] != value:
            yield Edit(name, phrase("number"), partial(replace, deck, numbers={**deck.numbers, name: value}))


def _without(deck: Deck, card: Card) -> Deck:
    return replace(deck, cards=tuple(each for each in deck.cards if each is not card))


def _unchanged(deck: Deck, card: Card, former: Card) -> Deck:
    undone = former.having("name", card.name).having("aliases", card["aliases"])
    for field in REFERENCES:
        if field in card.values and card.places.get(field) == former.places.get(field):
            undone = undone.having(field, card[field])

    def untreated(attacker: Card) -> Card:
        before = deck.former(attacker)
        if not before or card.name not in (attacker["cures"] or ()) or card.name in before["cures"]:
            return attacker
        if attacker.places.get("cures") != before.places.get("cures"):
            return attacker
        return attacker.having("cures", tuple(name for name in attacker["cures"] if name != card.name))

    return replace(deck, cards=tuple(undone if each is card else untreated(each) for each in deck.cards))


def _restored(deck: Deck, base: Deck, cards: list[Card]) -> Deck:
    roster = base.analysed(Roster)

    def refers(written: LocatedStr) -> bool:
        return base.find(written) in cards or any(
            healer in cards for healer in roster.banner(written).healers
        )

    def mended(card: Card) -> Card:
        former = deck.former(card) or card
        for field in REFERENCES:
            before, now = former[field] or (), card[field] or ()
            if not any(name not in now and refers(name) for name in before):
                continue
            if field == "duo":
                card = card.having(field, now or before)
            else:
                inherited = (name for name in before if name in now or refers(name))
                card = card.having(field, tuple(dict.fromkeys((*inherited, *now))))
        return card

    # In the base's order, which settles ties between equal moves.
    order = {card: index for index, card in enumerate(base.cards)}
    whole = sorted(
        (*map(mended, deck.cards), *cards), key=lambda card: order.get(deck.former(card) or card, len(order))
    )
    return replace(deck, cards=tuple(whole))
