"""Finishing a loaded deck: free numbers, defaults and `treats`."""

from dataclasses import replace
from pathlib import Path

from pnp.games.overlays import layer
from pnp.games.soma.cures import Roster
from pnp.games.soma.removals import with_dropped_places, without_removed
from pnp.games.soma.sigils import COLOURS, Sigil, parse_sigil
from pnp.games.soma.terms import OPPORTUNIST
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.places import LocatedStr
from pnp.resources import DATABASE

SKILL_OCCUPATIONS = {"guard": "guardian", "teach": "teacher", "draw": "researcher", "search": "researcher"}


def settle(deck: Deck, parent: Deck | None) -> Deck:
    deck = _numbered(deck, parent)
    if parent:
        deck = without_removed(with_dropped_places(deck, parent), parent)
    return _with_treats(_with_defaults(_retrained(deck)))


def _numbered(deck: Deck, parent: Deck | None) -> Deck:
    # A removed healer's number is not free: its card may still be in someone's box.
    highest = dict.fromkeys(COLOURS, 0)
    for roster in [Roster(deck)] + ([parent.analysed(Roster)] if parent else []):
        for taken in roster.sigils.values():
            highest[taken.colour] = max(highest[taken.colour], taken.number or 0)
    cards = []
    for card in deck.cards:
        sigil = parse_sigil(card["sigil"] or "")
        if sigil and sigil.is_for_a_healer and (meant := sigil.corrected()):
            if sigil.number is None:
                highest[meant.colour] += 1
                sigil = Sigil(sigil.colour, highest[meant.colour])
            card = card.having("sigil", LocatedStr.at(card["sigil"].place, str(sigil)))
        cards.append(card)
    return replace(deck, cards=tuple(cards))


def _retrained(deck: Deck) -> Deck:
    """The built-in healers with a skill and no written occupation had neither in the first release. An overlay
    that gives one of them another trade means that trade alone."""
    if not deck.base or Path(deck.base.place.source.name) != DATABASE:
        return deck
    roster = Roster(deck)

    def retrained(card: Card) -> Card:
        former = deck.former(card) if "skill" in card.kind.fields else None
        if not former or not former["skill"] or "occupation" in former.places:
            return card
        is_written = "occupation" in card.places
        if card["skill"] and layer(deck, card.place("skill")):
            return card
        if is_written and card["occupation"] != former["occupation"]:
            return _lacking(card, "skill")
        if not is_written and (not card["skill"] or roster.must_be_mercenary(card)):
            return _lacking(card, "skill", "occupation")
        return card

    return replace(deck, cards=tuple(map(retrained, deck.cards)))


def _lacking(card: Card, *fields: str) -> Card:
    return replace(card, values={key: value for key, value in card.values.items() if key not in fields})


def _with_defaults(deck: Deck) -> Deck:
    roster = Roster(deck)
    cards = []
    for card in deck.cards:
        defaults: dict[str, object] = {}
        if card["class"]:
            is_opportunist = card["class"] == OPPORTUNIST
            defaults = {"attacks": "wounded" if is_opportunist else "any", "joins": is_opportunist}
        elif card["cost"] and roster.must_be_mercenary(card):
            defaults = {"occupation": "mercenary"}
        elif trades := [trade for key, trade in SKILL_OCCUPATIONS.items() if key in (card["skill"] or ())]:
            # An occupation that no one wrote follows the skill, also when an overlay changes that.
            card = card if "occupation" in card.places else card.having("occupation", trades[0])
            defaults = {"occupation": trades[0]}
        cards.append(replace(card, values=defaults | dict(card.values)) if defaults else card)
    return replace(deck, cards=tuple(cards))


def _with_treats(deck: Deck) -> Deck:
    roster = Roster(deck)
    gained: dict[Card, dict[Card, LocatedStr]] = {}
    cards = {card: card for card in deck.cards}
    for healer in roster.healers:
        unknown = []
        for name in healer["treats"]:
            attacker = deck.find(name)
            if attacker is None or attacker.kind.name != "pestilence":
                unknown.append(name)
            elif roster.healer(healer.name) is healer and healer not in roster.cured_by(attacker):
                gained.setdefault(attacker, {})[healer] = LocatedStr.at(name.place, healer.name)
        # Only the mistakes stay, for the checker: the rest now stands in the attackers' own banners.
        cards[healer] = healer.having("treats", tuple(unknown))
    for attacker, banners in gained.items():
        cards[attacker] = attacker.having("cures", (*attacker["cures"], *banners.values()))
    return replace(deck, cards=tuple(cards.values()))
