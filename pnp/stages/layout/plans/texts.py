"""Text and flows in their boxes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pnp.model.memory import Recent
from pnp.model.shapes import Group, Shape
from pnp.stages.layout import flow
from pnp.stages.layout.elements import Element
from pnp.stages.layout.expressions import Scope
from pnp.stages.layout.functions import as_text
from pnp.stages.layout.plans.common import REMEMBERED, VERTICAL, Plan
from pnp.stages.layout.typesetting import SLACK, Style
from pnp.stages.layout.values import as_float, as_numbers, one_of

if TYPE_CHECKING:
    from pnp.stages.layout.setter import Setter


def _box(value: Any) -> tuple[float, ...]:
    return as_numbers(value, 4)


def _turned(drawn: tuple[Shape, ...], box: tuple[float, ...], degrees: float) -> Group:
    x, y, width, height = box
    if degrees:
        return Group((Group(drawn, -width / 2, -height / 2),), x + width / 2, y + height / 2, rotate=degrees)
    return Group(drawn, x, y)


def flow_plan(setter: Setter, element: Element) -> Plan:
    def plan(scope: Scope) -> Shape:
        box, valign = element.numbers("box", scope, 4), element.choose("valign", scope, VERTICAL, 0)
        with setter.nested(element):
            drawn = flow.fitted(setter, element, scope, box[2], box[3], valign)
        return _turned(drawn, box, element.number("rotate", scope, 0))

    return plan


def text_plan(setter: Setter, element: Element) -> Plan:
    words, style = setter.reader(element, "text", as_text), setter.styler(element)
    box, valign = setter.reader(element, "box", _box), setter.reader(element, "valign", one_of(VERTICAL), 0.5)
    turn = setter.reader(element, "rotate", as_float, 0)
    frame = setter.once(
        lambda scope: (box(scope), valign(scope), turn(scope)), element, "box", "valign", "rotate"
    )
    remembered: Recent[object, Shape] = Recent(REMEMBERED)

    def plan(scope: Scope) -> Shape:
        text, own_style, (own_box, down, degrees) = words(scope), style(scope), frame(scope)
        # A face's hash tells 1 from 1.0.
        key = text, own_style, own_box, down, degrees, type(own_box[0]), type(own_box[1])
        if known := remembered.get(key):
            element.spend(scope, 5 + len(text) / 10)
            return known
        misfits = len(setter.misfits)
        drawn = _turned(_fitted(setter, element, scope, text, own_style, own_box, down), own_box, degrees)
        # Text that does not fit is reported for each card that has it.
        if len(setter.misfits) == misfits:
            remembered.keep(key, drawn)
        return drawn

    return plan


def _fitted(
    setter: Setter,
    element: Element,
    scope: Scope,
    text: str,
    style: Style,
    box: tuple[float, ...],
    valign: float,
) -> tuple[Shape, ...]:
    """One paragraph, at the largest size that fits."""
    paragraph = setter.paragraph(text, style, element, scope)
    _, _, width, height = box
    for scale in flow.SCALES:
        size = style.size_at(scale)
        element.spend(scope, 2 + len(paragraph.words) / 4)
        lines = paragraph.lines(width, size)
        if lines is not None and (used := len(lines) * paragraph.line_height(size)) <= height + SLACK:
            runs = paragraph.shapes(
                lines, width, size, lambda name: setter.icon(name, style.colour, element, scope)
            )
            # A face's hash counts its groups, so these are those of a flow of one block.
            return (Group((Group(tuple(runs), 0, 0.0),), 0, (height - used) * valign),)
    setter.overflow(element, [paragraph])
    return ()
