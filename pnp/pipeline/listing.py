"""A deck's cards as plain records, with what is derived from them."""

import json
from collections.abc import Sequence
from typing import Any

from pnp.decks.views import facts, record_extras
from pnp.model.cards import Card
from pnp.model.deck import Deck, Project
from pnp.model.findings import DeckError, has_errors
from pnp.model.language import verbatim
from pnp.model.schema import ID
from pnp.pipeline.field_words import in_words


def sound_decks(project: Project) -> Sequence[Deck]:
    if has_errors(project.findings):
        raise DeckError(*project.findings)
    return project.decks


def records(decks: Sequence[Deck]) -> list[dict[str, Any]]:
    """They hold nothing but what JSON can."""
    every = [
        record_of(card, deck) | stable_id(card) | _extras(card, deck) for deck in decks for card in deck.cards
    ]
    plain: list[dict[str, Any]] = json.loads(json.dumps(every, default=dict))
    return plain


def record_of(card: Card, deck: Deck) -> dict[str, Any]:
    record = card.kind.blanks | in_words(card, facts(deck, card), deck.language)
    for name, field in card.kind.fields.items():
        if field.singular and len(record[name]) <= 1:
            record[name] = next(iter(record[name]), None)
    return record | {"game": deck.game.name}


def _extras(card: Card, deck: Deck) -> dict[str, Any]:
    def key_of(key: str) -> str:
        return other.name if (other := deck.whole.find(key)) and other.name == key else verbatim(key)

    return in_words(card, record_extras(deck, card), deck.language, key_of)


def stable_id(card: Card) -> dict[str, str]:
    return {"id": card.typed_id or card.id} if card.kind.fields.get("id") is ID else {}
