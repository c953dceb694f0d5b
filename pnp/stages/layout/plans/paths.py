"""Plain shapes and icons."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pnp.model.shapes import Group, Path, Shape
from pnp.stages.layout.elements import Element
from pnp.stages.layout.expressions import PAINTED, Scope
from pnp.stages.layout.outlines import outline
from pnp.stages.layout.plans.common import PAINT_VALUES, Plan
from pnp.stages.layout.typesetting import ICON_BOX, Style
from pnp.stages.layout.values import as_colour

if TYPE_CHECKING:
    from pnp.stages.layout.setter import Setter

# What recurs is the very same object each time, which saves memory here and work in the later stages.
_same_path = lru_cache(maxsize=4096, typed=True)(Path)


def path_plan(setter: Setter, element: Element) -> Plan:
    def paint(key: str, default: Any) -> Callable[[Scope], Any]:
        if key in element.values or not setter.template.hands_down_paint:
            return setter.reader(element, key, PAINT_VALUES[key], default)
        return lambda scope: scope.get(PAINTED, {}).get(key, default)

    fill, stroke, width, dash = map(paint, PAINT_VALUES, (None, None, 0.2, 0))
    traced = setter.once(lambda scope: outline(element, scope), element, element.type, "radius")

    def painted(scope: Scope) -> Path:
        return _same_path(traced(scope), fill(scope), stroke(scope), width(scope), dash(scope))

    path = painted if setter.template.hands_down_paint else setter.once(painted, element, *element.values)
    if element.type not in ("path", "polygon"):
        return path

    def charged(scope: Scope) -> Shape:
        drawn = path(scope)
        element.spend(scope, len(drawn.d) / 4)
        return drawn

    return charged


def icon_plan(setter: Setter, element: Element) -> Plan:
    def plan(scope: Scope) -> Shape:
        name = f"{element.text('icon', scope)}:{element.text('variant', scope, '')}"
        colour = element.get("colour", scope, as_colour, None) or Style().colour
        x, y = element.numbers("at", scope, 2)
        size = element.number("size", scope)
        return Group((setter.icon(name, colour, element, scope, size),), x, y, size / ICON_BOX)

    return setter.once(plan, element, *element.values)
