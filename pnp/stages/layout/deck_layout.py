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
from pnp.model.pages import CARD_SIZES, Page, Piece, Size
from pnp.model.places import Written
from pnp.model.shapes import Group, Path, Shape
from pnp.stages.derive.views import Views
from pnp.stages.layout.blame import trace
from pnp.stages.layout.documents import set_document
from pnp.stages.layout.elements import Element, as_numbers, one_of
from pnp.stages.layout.expressions import BUDGET, Budget, Scope
from pnp.stages.layout.setter import Setter, shared
from pnp.stages.layout.templates import Templates
from pnp.stages.rules.runner import relocated

OUTLINES = {name: name for name in ("rectangle", "circle", "hexagon")}


class DeckLayout:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.findings: list[Finding] = []
        self.warnings: list[Finding] = []
        self._views = deck.analysed(Views)
        self._templates = Templates(deck.place.source.folder, *filter(None, [deck.game.folder]))
        self._about = deck.about
        self._setters: dict[str, Setter] = {}
        self._broken: set[str] = set()

    def cards(self, cards: Iterable[Card]) -> list[Piece]:
        pieces = []
        for card in cards:
            kind = card.kind
            front = self._face(card, kind.template)
            back = self._face(card, kind.back) if kind.back else None
            if back is not None and not kind.two_sided:
                back = (shared(back),)
            piece = Piece(
                card.name, kind.size, front, back, kind.two_sided, card.count, kind.outline, _edge(front)
            )
            pieces.append(piece)
        return pieces

    def pieces(self, template: str) -> list[Piece]:
        pieces: list[Piece] = []
        with self._reporting(template, None):
            setter, scope = self._whole_deck(template)
            scope[BUDGET] = Budget(limits.BOARD_STEPS)
            for element in setter.template.body("pieces"):
                pieces += [_piece(setter, element, inner) for inner in element.instances(scope)]
        return pieces

    def document(self, template: str, paper: Size, **given: Any) -> list[Page]:
        with self._reporting(template, None):
            setter, scope = self._whole_deck(template)
            # A chart grows with bugs times drugs, and a built-in one does no more work than that needs.
            allowance = limits.TEMPLATE_STEPS + limits.DOCUMENT_STEPS_PER_CARD * len(self.deck.cards)
            budget = Budget(sys.maxsize if setter.template.built_in else allowance)
            return set_document(setter, scope | given | {BUDGET: budget}, paper)
        return []

    def _face(self, card: Card, template: str) -> tuple[Shape, ...]:
        if template not in self._broken:
            with self._reporting(template, card):
                setter = self._setter(template)
                scope = setter.scope(
                    {"deck": self._views.deck, "game": self._about, "shape": card.kind.outline},
                    card=self._views.cards[card],
                    numbers=self.deck.numbers,
                    **card.kind.size._asdict(),
                )
                if card.kind.output == "board":
                    scope[BUDGET] = Budget(limits.BOARD_STEPS)
                return setter.draw(setter.template.body("draw"), scope)
        return ()

    def _whole_deck(self, template: str) -> tuple[Setter, Scope]:
        setter = self._setter(template)
        return setter, setter.scope({}, deck=self._views.deck, numbers=self.deck.numbers, game=self._about)

    def _setter(self, template: str) -> Setter:
        if template not in self._setters:
            asked_at = template.place if isinstance(template, Written) else self.deck.place
            self._setters[template] = Setter(self._templates.get(template, asked_at))
        return self._setters[template]

    @contextmanager
    def _reporting(self, template: str, card: Card | None) -> Iterator[None]:
        try:
            yield
        except DeckError as error:
            own = card is not None and error.findings[0].place in card.places.values()
            self._broken |= set() if own else {template}
            self.findings += [
                replace(found, card=card.name) if card and own else found for found in error.findings
            ]
        if setter := self._setters.get(template):
            traced = (found for misfit in setter.misfits for found in trace(misfit, card, self.deck))
            self.findings += [relocated(finding, self.deck) for finding in traced]
            self.warnings += [replace(found, card=card.name if card else None) for found in setter.warnings]
            setter.misfits.clear()
            setter.warnings.clear()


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
    element.spend(scope, 20 * count + size.width * size.height / 100)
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
