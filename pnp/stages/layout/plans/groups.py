"""Groups, parts, rows and grids."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, Any

from pnp.model import shapes
from pnp.model.deck import Link
from pnp.model.memory import Recent
from pnp.model.places import Written
from pnp.model.shapes import Group, Shape
from pnp.stages.layout.cells import corners
from pnp.stages.layout.elements import Element
from pnp.stages.layout.expressions import BUDGET, PAINTED, SCALE, Scope
from pnp.stages.layout.misfits import Misfit
from pnp.stages.layout.plans.common import PAINT_VALUES, REMEMBERED, SMALLEST_BOX, VERTICAL, Plan
from pnp.stages.layout.rules.template import mistake
from pnp.stages.layout.typesetting import ALIGNMENTS
from pnp.stages.layout.values import SIMPLE, as_float, as_numbers, one_of

if TYPE_CHECKING:
    from pnp.stages.layout.setter import Setter

SELF_CONTAINED = ("rect", "circle", "ellipse", "hexagon", "line", "polygon", "path", "text")
SPELT_TYPES = {*SIMPLE, Written, Link}
_SERIAL = count()


def _point(value: Any) -> tuple[float, ...]:
    return as_numbers(value, 2)


def group_plan(setter: Setter, element: Element) -> Plan:
    part = setter.reader(
        element, "part", one_of(setter.template.libraries["parts"]), element.children.get("group")
    )
    at, scale = setter.reader(element, "at", _point, (0, 0)), setter.reader(element, "scale", as_float, 1)
    turn = setter.reader(element, "rotate", as_float, 0)
    clip = setter.reader(element, "clip", lambda box: shapes.rectangle(*as_numbers(box, 5)), None)
    remembered: Recent[object, Shape] = Recent(REMEMBERED)
    has_arguments = "with" in element.bindings
    paint = {
        key: setter.reader(element, key, PAINT_VALUES[key]) for key in PAINT_VALUES if key in element.values
    }

    def plan(scope: Scope) -> Shape:
        inner, enlarged = scope | element.arguments(scope) if has_arguments else scope, scale(scope)
        if enlarged != 1:
            inner = inner | {SCALE: scope.get(SCALE, 1) * enlarged}
        if paint:
            inner = inner | {
                PAINTED: scope.get(PAINTED, {}) | {key: value(scope) for key, value in paint.items()}
            }
        with setter.nested(element):
            drawn = setter.draw(part(scope), inner)
        x, y = at(scope)
        group = Group(drawn, x, y, enlarged, turn(scope), clip(scope))
        # A remembered group holds its shapes, so no others can get their ids.
        key = (*map(id, drawn), *group[1:], type(x), type(y))
        return remembered.get(key) or remembered.keep(key, group)

    return _recalling(plan, setter, element) if _is_self_contained(setter, element) else plan


def _is_self_contained(setter: Setter, element: Element) -> bool:
    """Whether a group draws what its own values and its shapes' say, and reads nothing else."""
    styled = (value for style in setter.template.styles.values() for value in style.values())
    return (
        element.type == "group"
        and all(child.is_plain and child.type in SELF_CONTAINED for child in element.children["group"])
        and not (setter.template.hands_down_paint or any(map(setter.varies, styled)))
    )


def _recalling(plan: Plan, setter: Setter, element: Element) -> Plan:
    """Draws a group only when its values are new. That spares most of the work on pips and banners."""
    entries = (element, *element.children["group"])
    varying = [
        value
        for entry in entries
        for key, value in entry.values.items()
        if key != "if" and setter.varies(value)
    ]
    remembered: Recent[str, tuple[Shape, float]] = Recent(REMEMBERED)

    def recalled(scope: Scope) -> Shape:
        key = "\0".join([value(scope, _spelt) for value in varying])
        if known := remembered.get(key):
            element.spend(scope, known[1])
            return known[0]
        misfits, steps = len(setter.misfits), scope[BUDGET].left
        drawn = plan(scope)
        if len(setter.misfits) == misfits:
            remembered.keep(key, (drawn, steps - scope[BUDGET].left))
        return drawn

    return recalled


def _spelt(value: Any) -> str:
    """Tells 1 from 1.0 and "1". A card or a long list would be slow to spell, so it is taken as new each time."""
    items = value if type(value) is tuple and len(value) <= 5 else (value,)
    return repr(value) if SPELT_TYPES.issuperset(map(type, items)) else f"new {next(_SERIAL)}"


def cells_plan(setter: Setter, element: Element) -> Plan:
    def plan(scope: Scope) -> Shape:
        x, y, room_across, room_down = element.numbers("box", scope, 4)
        width, height = element.numbers("cell", scope, 2)
        gap = element.number("gap", scope, 0)
        if "of" not in element.loops or min(width, width + gap) < SMALLEST_BOX:
            raise mistake(
                element.place, f"a {element.type} needs `of: item in list`, and a `cell` with some width"
            )
        drawn = []
        with setter.nested(element):
            for inner in element.repeated("of", scope | {"width": width, "height": height}, over=scope):
                element.spend(inner, 1)
                drawn.append(setter.draw(element.children[element.type], inner))
        columns = len(drawn) if element.type == "row" else max(0, int(element.number("columns", scope, 0)))
        alignment = (
            element.choose("align", scope, ALIGNMENTS, 0),
            element.choose("valign", scope, VERTICAL, 0),
        )
        spots = corners(len(drawn), columns, (width, height), gap, (room_across, room_down), alignment)
        if spots is None:
            loop = element.loops["of"][1].node
            setter.misfits.append(Misfit(element.place, [getattr(loop, "text", "")], cells=len(drawn)))
        return Group(tuple(Group(cell, *spot) for cell, spot in zip(drawn, spots or (), strict=False)), x, y)

    return plan
