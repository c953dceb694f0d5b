"""Plain shapes."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from pnp.expressions.evaluator import PAINTED, Scope
from pnp.expressions.rules.template import mistake
from pnp.expressions.values import as_colour, as_float, as_numbers
from pnp.graphics import shapes
from pnp.graphics.path_data import steps_of
from pnp.graphics.shapes import Path, Shape
from pnp.layout.evaluator import Plan, TemplateEvaluator
from pnp.layout.gradients import GradientSpec, as_fill
from pnp.model import limits
from pnp.templating.elements import Element

SVG_PATH = re.compile(r"[Mm][MmLlHhVvCcSsQqTtAaZz0-9.,\s-]*")
HUGE_NUMBER = re.compile("(?<![.0-9])[0-9]{7}")
PAINT_VALUES: dict[str, Callable[[Any], Any]] = {"fill": as_fill, "stroke": as_colour}
PAINT_VALUES |= dict.fromkeys(("line_width", "dash"), lambda value: abs(as_float(value)))


def path_plan(evaluator: TemplateEvaluator, element: Element) -> Plan:
    def paint(key: str, default: Any) -> Callable[[Scope], Any]:
        if key in element.values:
            return evaluator.reader(element, key, PAINT_VALUES[key], default)
        return lambda scope: scope.get(PAINTED, {}).get(key, default)

    fill, stroke, width, dash = map(paint, PAINT_VALUES, (None, None, 0.2, 0))
    traced = evaluator.once(
        partial(_outline, element),
        [element.values[key] for key in (element.type, "radius") if key in element.values],
    )

    def plan(scope: Scope) -> Shape:
        d = traced(scope)
        if element.type in ("path", "polygon"):
            element.spend(scope, len(d) / 4)
        if isinstance(inside := fill(scope), GradientSpec):
            element.spend(scope, len(inside.stops))
            inside = inside.fitted(d)
        return Path(d, inside, stroke(scope), width(scope), dash(scope), element.origin)

    return plan


def _outline(element: Element, scope: Scope) -> str:
    match element.type:
        case "rect":
            x, y, width, height = element.numbers("rect", scope, 4)
            return shapes.rectangle(x, y, width, height, element.number("radius", scope, 0))
        case "circle":
            return shapes.circle(*element.numbers("circle", scope, 3))
        case "hexagon":
            return shapes.hexagon(*element.numbers("hexagon", scope, 4))
        case "ellipse":
            x, y, width, height = element.numbers("ellipse", scope, 4)
            return shapes.ellipse(x + width / 2, y + height / 2, width / 2, height / 2)
        case "polygon":
            return shapes.polygon(element.get("polygon", scope, _points))
        case "line":
            x, y, end_x, end_y = element.numbers("line", scope, 4)
            return shapes.polyline([(x, y), (end_x, end_y)])
    d = element.text("path", scope)
    if not _is_svg_path(d):
        raise mistake(element.place, "this is no SVG path of a size that can be drawn")
    return d


@lru_cache(maxsize=1024)
def _is_svg_path(d: str) -> bool:
    if len(d) > limits.EXPRESSION_LENGTH or not SVG_PATH.fullmatch(d) or HUGE_NUMBER.search(d):
        return False
    try:
        steps_of(d)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
    return True


def _points(value: Any) -> list[shapes.Point]:
    if not isinstance(value, tuple) or not 3 <= len(value) <= limits.LIST_LENGTH:
        raise ValueError(f"a polygon is a list of 3 to {limits.LIST_LENGTH} points, each `[x, y]`")
    return [(x, y) for x, y in (as_numbers(point, 2) for point in value)]
