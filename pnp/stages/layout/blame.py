"""Tracing text that cannot be printed to the value that a user wrote."""

import re
from collections.abc import Iterable, Iterator

from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.places import Written
from pnp.model.words import fold
from pnp.stages.derive.views import Views
from pnp.stages.layout import markup
from pnp.stages.layout.misfits import Misfit
from pnp.stages.layout.rules import missing_glyph, text_overflow

Values = Iterator[tuple[Written, str | None]]


def trace(misfit: Misfit, card: Card | None, deck: Deck) -> list[Finding]:
    """`card` is the one being laid out, if any."""
    name: str | None
    place, name = (card.place(), card.name) if card else (misfit.place, None)
    if misfit.cells:
        fields = re.findall(r"\bcard\.(\w+)", misfit.texts[0])
        return [text_overflow.crowded(card.place(*fields) if card else place, misfit.cells, name)]
    if misfit.missing:
        return _glyphs(misfit, card, deck) or [missing_glyph.missing(place, list(misfit.missing), name)]
    text = markup.plain(max(misfit.texts, key=len, default="")) or "what is drawn here"
    if causes := _shown(_values([card]) if card else _whole_deck(deck), misfit):
        text = max(causes, key=lambda value: (value.place.source is deck.place.source, len(value)))
        place, name = text.place, causes[text]
    return [text_overflow.overflows(place, markup.plain(text), misfit.size, name)]


def _values(cards: Iterable[Card]) -> Values:
    for card in cards:
        for field, held in card.values.items():
            for value in held if isinstance(held, tuple) else [held]:
                if isinstance(value, Written) and field != "kind":
                    yield value, card.name


def _whole_deck(deck: Deck) -> Values:
    yield from _values(deck.cards)
    yield from ((text, None) for text in deck.analysed(Views).texts())


def _shown(values: Values, misfit: Misfit) -> dict[Written, str | None]:
    """The values that stand in the misfit's text, each with its card's name."""
    shown = fold(markup.plain(" ".join(misfit.texts)))
    return {value: owner for value, owner in values if fold(markup.plain(value)) in shown}


def _glyphs(misfit: Misfit, card: Card | None, deck: Deck) -> list[Finding]:
    def lacking(text: str) -> list[str]:
        return [character for character in dict.fromkeys(text) if character in misfit.missing]

    for values in (_values([card] if card else []), _whole_deck(deck)):
        findings = []
        for value, owner in _shown(values, misfit).items():
            # Another card's name is mended where that card is written.
            if (named := deck.find(value)) and lacking(named.name):
                value, owner = named.name, named.name
            if lacking(value):
                findings.append(missing_glyph.missing(value.place, lacking(value), owner))
        if findings:
            return findings
    return []
