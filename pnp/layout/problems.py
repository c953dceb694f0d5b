"""What a template could not print, as findings at the values that a user wrote."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp.graphics.shapes import Origin
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.places import LocatedStr, Place, TranslatedStr, typed_parts
from pnp.resources import TRANSLATIONS
from pnp.rules.layout import missing_glyph, text_overflow, unbalanced_markup
from pnp.text import markup


class LayoutProblem(NamedTuple):
    """Texts that overflow at `size`, or that have `missing` characters; or so many `cells` that do not fit."""

    origin: Origin
    texts: list[str]
    size: float = 0
    missing: tuple[str, ...] = ()
    cells: int = 0


def locate_problem(problem: LayoutProblem, card: Card | None, deck: Deck) -> list[Finding]:
    """`card` is the one being laid out, if any."""
    name: str | None = card.name if card else None
    place = card.place(problem.origin.card_field or "name") if card else problem.origin.entry
    if problem.cells:
        return [text_overflow.crowded(place, problem.cells, name)]
    typed, owners = typed_parts(problem.texts), deck.analysed(_owners)
    if problem.missing:
        findings = [found for value in typed for found in _lacking(value, problem.missing, deck)]
        findings = findings if card or deck.language.code else list(map(missing_glyph.off_the_card, findings))
        return list(dict.fromkeys(findings)) or [missing_glyph.missing(place, list(problem.missing), name)]
    text = max(problem.texts, key=len, default="")
    own = _places(card) if card else None
    if causes := [
        each for each in typed if own is None or each.place in own or isinstance(each, TranslatedStr)
    ]:
        text = max(causes, key=lambda value: (_is_users(value, deck), len(value)))
        place, name = text.place, name or owners.get(text.place)
    return [text_overflow.overflows(place, markup.plain(text) or "what is drawn here", problem.size, name)]


def _is_users(value: LocatedStr, deck: Deck) -> bool:
    source = value.place.source
    return source is deck.place.source or isinstance(value, TranslatedStr) and source.folder != TRANSLATIONS


def unbalanced(strays: list[tuple[str, markup.Stray]], card: Card | None, deck: Deck) -> Iterator[Finding]:
    """For each text, at the typed value that holds its mark."""
    for text, stray in strays:
        typed = sorted(typed_parts([text]), key=lambda part: not markup.marked_whole(part)[1])
        if place := next((part.place for part in typed if stray.spelling in part), card and card.place()):
            owner = card.name if card and place in _places(card) else deck.analysed(_owners).get(place)
            yield replace(unbalanced_markup.unbalanced(place, text, stray), card=owner)


def _places(card: Card) -> set[Place]:
    return {value.place for value in typed_parts(card.values.values())}


def _owners(deck: Deck) -> dict[Place, str]:
    return {place: card.name for card in deck.cards for place in _places(card)}


def _lacking(value: LocatedStr, missing: tuple[str, ...], deck: Deck) -> list[Finding]:
    # Another card's name is mended where that card is written.
    named = None if isinstance(value, TranslatedStr) else deck.find(value)
    for text in [named.name, value] if named else [value]:
        if characters := [character for character in dict.fromkeys(text) if character in missing]:
            found = missing_glyph.missing(text.place, characters, deck.analysed(_owners).get(text.place))
            return [missing_glyph.in_translation(found) if isinstance(text, TranslatedStr) else found]
    return []
