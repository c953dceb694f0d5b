"""A face as the tree of the template's entries that drew it, for an editor to point at."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pnp.expressions.evaluator import BUDGET, Budget, OverBudget, Scope
from pnp.graphics import regions
from pnp.graphics.outlines import Frame
from pnp.graphics.shapes import Group, Path, Shape
from pnp.layout.deck_layout import DeckLayout
from pnp.layout.deck_templates import DeckTemplates
from pnp.layout.elements import PLANNERS
from pnp.layout.evaluator import Plan, TemplateEvaluator
from pnp.layout.faces import FaceLayout, Side
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import DeckError
from pnp.templating.elements import Element
from pnp.text.paragraphs import Lines, Paragraph, Style

# x, y, width and height. Only a line's may be negative.
Box = tuple[float, float, float, float]


class Traced(NamedTuple):
    """One appearance of an entry. `box` is in its `frame`, and `values` are what its settings came to.

    Only a group has no box. `clip` is the part of the card in which it can show.
    """

    element: Element
    values: dict[str, Any]
    style: Style | None
    shape: Shape
    box: Box | None
    frame: Frame = Frame()
    clip: tuple[float, ...] | None = None
    inside: tuple["Traced", ...] = ()


def trace(deck: Deck, card: Card, template: str) -> tuple[Traced, ...]:
    """Of the card's front or back, by its template. With a mistake in that, it gives what can still be drawn."""
    templates = _TracingTemplates(deck)
    DeckLayout(deck, templates=templates).card(card)
    face = templates.faces.get(template)
    return tuple(_tree(face.shapes, face.tracer.drawn, Frame(), None)) if face else ()


class _Tracer(TemplateEvaluator):
    """Puts a group around what each entry draws, and remembers the entry by the group's identity."""

    drawn: dict[int, Traced]

    def _plan(self, element: Element) -> Plan:
        plan = super()._plan(element)

        def traced(scope: Scope) -> Shape:
            shape, values = plan(scope), _values(element, scope)
            style = self.style(element, scope) if element.type == "text" else None
            return self._noted(Traced(element, values, style, Group((shape,)), _box(element, values, shape)))

        return traced

    def typeset(
        self, paragraph: Paragraph, lines: Lines, width: float, size: float, element: Element, scope: Scope
    ) -> list[Shape]:
        runs = super().typeset(paragraph, lines, width, size, element, scope)
        if element.sort == "shape":
            return runs
        box = 0, 0, width, paragraph.height(lines, size)
        return [self._noted(Traced(element, _values(element, scope), paragraph.style, Group((*runs,)), box))]

    def _noted(self, traced: Traced) -> Shape:
        self.drawn[id(traced.shape)] = traced
        return traced.shape


class _TracedFace(FaceLayout):
    shapes: tuple[Shape, ...] = ()
    tracer: _Tracer

    def side(
        self, elements: list[Element], scope: Scope, whole: tuple[Element, Scope, str] | None = None
    ) -> Side:
        side = super().side(elements, scope, whole)
        self.shapes = side.shapes
        return side


class _TracingTemplates(DeckTemplates):
    def __init__(self, deck: Deck) -> None:
        super().__init__(deck)
        self.faces: dict[str, _TracedFace] = {}

    def _layout(self, name: str) -> FaceLayout:
        plain = super()._layout(name)
        face = self._layouts[name] = self.faces[name] = _TracedFace(plain.template, self._deck.drawings, None)
        face.evaluator = face.tracer = _Tracer(
            plain.template, PLANNERS, self._deck.drawings, self._deck.language
        )
        face.tracer.drawn, face.tracer.lenders = {}, plain.evaluator.lenders
        return face


def _values(element: Element, scope: Scope) -> dict[str, Any]:
    # Looking must not use up the card's own budget.
    values, scope = {}, {**scope, BUDGET: Budget(limits.TEMPLATE_STEPS)}
    for key, value in element.values.items():
        with suppress(DeckError, OverBudget):
            values[key] = value(scope)
    return values


def _box(element: Element, values: dict[str, Any], shape: Shape) -> Box | None:
    match element.type, values.get("box") or values.get(element.type, ()):
        case "group" | "part", _:
            return None
        case "icon", _:
            x, y, size = map(float, (*values["at"], values["size"]))
            return x, y, size, size
        case "line", ends:
            x, y, end_x, end_y = map(float, ends)
            return x, y, end_x - x, end_y - y
        case "circle" | "polygon" | "path", _:
            while isinstance(shape, Group):
                shape = shape.shapes[0]
            assert isinstance(shape, Path)
            left, top, right, bottom = regions.bounds(shape.d)
            return left, top, right - left, bottom - top
        case _, numbers:
            x, y, width, height = map(float, numbers)
            return x, y, width, height


def _tree(
    shapes: Iterable[Shape], drawn: dict[int, Traced], frame: Frame, clip: tuple[float, ...] | None
) -> Iterator[Traced]:
    for shape in shapes:
        if not isinstance(shape, Group):
            continue
        inner = frame.within(shape)
        own = within(regions.bounds_of(regions.box_around(shape.clip, inner)), clip) if shape.clip else clip
        inside = _tree(shape.shapes, drawn, inner, own)
        if traced := drawn.get(id(shape)):
            yield traced._replace(frame=frame, clip=clip, inside=tuple(inside))
        else:
            yield from inside


def within(bounds: tuple[float, ...], clip: tuple[float, ...] | None) -> tuple[float, ...]:
    """Both are left, top, right and bottom."""
    return (*map(max, bounds[:2], clip[:2]), *map(min, bounds[2:], clip[2:])) if clip else bounds
