"""Which cards an overlay makes worth printing, and which it makes obsolete."""

from typing import NamedTuple

from pnp.decks.serials import serials
from pnp.decks.views import Views
from pnp.graphics.pages import Piece
from pnp.layout.deck_layout import DeckLayout
from pnp.layout.faces import DrawnEntries
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.language import AS_WRITTEN
from pnp.model.words import series


class Changes(NamedTuple):
    """`reasons` says, for each card to print, what is new about it. `stale` cards differ only in statistics."""

    reasons: dict[Card, str]
    removed: list[str]
    stale: list[str]


def changes(deck: Deck, drawn: DrawnEntries | None = None) -> Changes:
    if deck.base is None or deck.choice:
        return Changes(dict.fromkeys(deck.cards, "new"), [], [])
    if deck.language.code:
        return _with_translated(changes(deck.in_language(AS_WRITTEN), drawn), deck)
    now, before = deck.analysed(Views).cards, deck.base.analysed(Views).cards
    formers = {str(card.name): card for card in deck.base.cards}
    reasons, stale = {}, []
    layout, base_layout = DeckLayout(deck, drawn), DeckLayout(deck.base, drawn)
    serial, former_serial = deck.analysed(serials), deck.base.analysed(serials)
    for card in deck.cards:
        former = formers.pop(card.name, None)
        if former is None or former.kind is not card.kind:
            reasons[card] = "new"
            continue
        fields = card.kind.fields
        differing = [
            name
            for name, value in now[card].items()
            if value != before[former].get(name)
            and name not in (*deck.game.statistics, *deck.game.unprinted)
            and (name not in fields or fields[name].printed)
        ]
        if differing:
            named = [name for name in differing if name in fields] or differing
            reasons[card] = f"changed {series(named)}"
        elif (
            serial[card.id] != former_serial[former.id]
            and card.kind.output != "none"
            and layout.shows_serial(card)
            and _hashes(layout.card(card)) != _hashes(layout.card(card, serial=former_serial[former.id]))
        ):
            reasons[card] = "changed its collector number"
        elif any(now[card].get(name) != before[former].get(name) for name in deck.game.statistics):
            stale.append(str(card.name))
        # Any other template may show another card.
        elif (
            not deck.game.has_proven_templates
            and card.kind.output == "cards"
            and _hashes(layout.card(card)) != _hashes(base_layout.card(former))
        ):
            reasons[card] = "changed what it shows"
    return Changes(reasons, list(formers), stale)


def _with_translated(changed: Changes, deck: Deck) -> Changes:
    """An overlay's own translation changes a card as much as an edit does."""
    from pnp.decks.translations.files import with_and_without_own

    if not (pair := with_and_without_own(deck)):
        return changed
    own, beneath = (DeckLayout(deck.in_language(each)) for each in pair)

    def is_translated(card: Card) -> bool:
        return card.kind.output == "cards" and _hashes(own.card(card)) != _hashes(beneath.card(card))

    due = (card for card in deck.cards if card in changed.reasons or is_translated(card))
    reasons = {card: changed.reasons.get(card, "translated") for card in due}
    printed = {str(card.name) for card in reasons}
    return Changes(reasons, changed.removed, [name for name in changed.stale if name not in printed])


def _hashes(piece: Piece) -> tuple[str, str]:
    return piece.front_hash, piece.back_hash
