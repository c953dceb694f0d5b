"""A deck's cards, pieces and documents, laid out."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.memory import Recent
from pnp.model.pages import CARD_SIZES, Page, Piece, Size
from pnp.model.places import Written
from pnp.model.shapes import Group, Path, Shape
from pnp.progress import tracked
from pnp.stages.derive.views import Views
from pnp.stages.layout.blame import trace
from pnp.stages.layout.elements import Element
from pnp.stages.layout.expressions import Scope
from pnp.stages.layout.rules.template import met_on
from pnp.stages.layout.setter import Setter, shared
from pnp.stages.layout.templates import Templates
from pnp.stages.layout.values import as_numbers, one_of
from pnp.stages.load.kind_reader import references
from pnp.stages.rules.runner import relocated

Faces = Recent[str, tuple[Shape, ...]]

OUTLINES = {name: name for name in ("rectangle", "circle", "hexagon")}


class DeckLayout:
    def __init__(self, deck: Deck, faces: Faces | None = None) -> None:
        """`faces` outlives the deck, so that the next reading of its files lays out only what has changed."""
        links = references([field for kind in deck.game.kinds.values() for field in kind.fields.values()])
        # A reference shows another card, whose changes a key would miss.
        self._faces = None if any(links) else faces
        self.deck = deck
        self.findings: list[Finding] = []
        self.warnings: list[Finding] = []
        self._views = deck.analysed(Views)
        self._templates = Templates(deck.place.source.folder, *filter(None, [deck.game.folder]))
        self._about = deck.about
        self._setters: dict[str, Setter] = {}
        self._backs: dict[object, tuple[Shape, ...]] = {}
        self._broken: set[str] = set()

    def cards(self, cards: Iterable[Card]) -> list[Piece]:
        pieces = []
        for card in tracked(list(cards), "Laying out"):
            kind = card.kind
            front = self._face(card, kind.template)
            back = self._back(card, kind.back) if kind.back else None
            piece = Piece(
                card.name, kind.size, front, back, kind.two_sided, card.count, kind.outline, _edge(front)
            )
            pieces.append(piece)
        return pieces

    def pieces(self, template: str) -> list[Piece]:
        pieces: list[Piece] = []
        with self._reporting(template):
            setter = self._setter(template)
            scope = self._whole_deck(setter, limits.BOARD_STEPS)
            for element in setter.template.body("pieces"):
                pieces += [_piece(setter, element, inner) for inner in element.instances(scope)]
        return pieces

    def document(self, template: str, paper: Size, **given: Any) -> list[Page]:
        from pnp.stages.layout.documents import set_document

        with self._reporting(template):
            setter = self._setter(template)
            # A chart grows with bugs times drugs, and a built-in one does no more work than that needs.
            allowance = limits.BOARD_STEPS + limits.DOCUMENT_STEPS_PER_CARD * len(self.deck.cards)
            steps = sys.maxsize if setter.template.built_in else allowance
            return set_document(setter, self._whole_deck(setter, steps, **given), paper)
        return []

    def _back(self, card: Card, template: str) -> tuple[Shape, ...]:
        """A back is laid out once for all the cards that agree in what it reads of them."""
        if card.kind.two_sided:
            return self._face(card, template)
        setter, view = self._setters.get(template), self._views.cards[card]
        fields = setter.template.card_fields if setter else None
        values = [view.get(field) for field in fields or ()]
        key = (
            (template, card.kind.name, *values) if fields is not None and all(map(_is_word, values)) else None
        )
        if key in self._backs:
            return self._backs[key]
        reported = len(self.findings)
        back = (shared(self._face(card, template)),)
        if key and len(self.findings) == reported:
            self._backs[key] = back
        return back

    def _face(self, card: Card, template: str) -> tuple[Shape, ...]:
        if template in self._broken:
            return ()
        kind = card.kind
        try:
            setter = self._setter(template)
            if (key := self._key(card, setter)) and self._faces and key in self._faces:
                return self._faces[key]
            scope = setter.scope(
                {"deck": self._views.deck, "game": self._about, "shape": kind.outline},
                limits.BOARD_STEPS if kind.output == "board" else limits.TEMPLATE_STEPS,
                card=self._views.cards[card],
                numbers=self.deck.numbers,
                width=kind.size.width,
                height=kind.size.height,
            )
            drawn = setter.draw(setter.template.body("draw"), scope)
            if key and self._faces is not None and not (setter.misfits or setter.has_read_a_picture):
                self._faces.keep(key, drawn)
            return drawn
        except DeckError as error:
            self._failed(template, card, error)
            return ()
        finally:
            self._gather(template, card)

    def _key(self, card: Card, setter: Setter) -> str | None:
        if self._faces is None or setter.template.fingerprint is None:
            return None
        given = (self._views.cards[card], card.kind.size, card.kind.outline, self.deck.numbers, self._about)
        return f"{setter.template.fingerprint} {given!r}"

    def _whole_deck(self, setter: Setter, steps: int, **given: Any) -> Scope:
        return setter.scope(
            {}, steps, deck=self._views.deck, numbers=self.deck.numbers, game=self._about, **given
        )

    def _setter(self, template: str) -> Setter:
        if template not in self._setters:
            asked_at = template.place if isinstance(template, Written) else self.deck.place
            self._setters[template] = Setter(self._templates.get(template, asked_at))
        return self._setters[template]

    @contextmanager
    def _reporting(self, template: str) -> Iterator[None]:
        try:
            yield
        except DeckError as error:
            self._failed(template, None, error)
        self._gather(template, None)

    def _failed(self, template: str, card: Card | None, error: DeckError) -> None:
        """A mistake in the template itself is reported for the first card alone."""
        if card and error.findings[0].place in card.places.values():
            self.findings += [replace(found, card=card.name) for found in error.findings]
        else:
            self._broken.add(template)
            self.findings += [
                met_on(found, card.name) if card and template in self._setters else found
                for found in error.findings
            ]

    def _gather(self, template: str, card: Card | None) -> None:
        setter = self._setters.get(template)
        if setter and (setter.misfits or setter.warnings):
            traced = (found for misfit in setter.misfits for found in trace(misfit, card, self.deck))
            self.findings += [relocated(finding, self.deck) for finding in traced]
            self.warnings += [replace(found, card=card.name if card else None) for found in setter.warnings]
            setter.misfits.clear()
            setter.warnings.clear()


def _is_word(value: object) -> bool:
    return value is None or isinstance(value, str)


def _edge(face: tuple[Shape, ...]) -> str | None:
    """The colour that a face is first painted with, which is what shows at its border."""
    if face and isinstance(face[0], Group):
        return _edge(face[0].shapes)
    return face[0].fill if face and isinstance(face[0], Path) else None


def _size(value: Any) -> Size:
    size = one_of(CARD_SIZES)(value) if isinstance(value, str) else Size(*as_numbers(value, 2))
    if not limits.SMALLEST_PIECE <= min(size) <= max(size) <= limits.LARGEST_PIECE:
        raise ValueError(f"a piece is from {limits.SMALLEST_PIECE} to {limits.LARGEST_PIECE} mm a side")
    return size


def _count(value: Any) -> int:
    if not isinstance(value, int) or not 0 <= value <= limits.COPIES:
        raise ValueError(f"a count is a whole number up to {limits.COPIES:,}")
    return value


def _piece(setter: Setter, element: Element, scope: Scope) -> Piece:
    size, count = element.get("size", scope, _size), element.get("count", scope, _count, 1)
    element.spend(scope, 20 * count + size.width * size.height * (10 + count) / 1000)
    front, back = (
        setter.draw(element.children.get(side, []), scope | size._asdict()) for side in ("front", "back")
    )
    return Piece(
        element.text("name", scope),
        size,
        front,
        (shared(back),) if back else None,
        element.get("two_sided", scope, bool, False),
        count,
        element.choose("shape", scope, OUTLINES, "rectangle"),
    )
