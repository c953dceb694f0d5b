"""Each shape of a template as a function from a scope to what is drawn. What never varies is worked out once."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any

from pnp.model import shapes
from pnp.model.deck import Link
from pnp.model.memory import Recent
from pnp.model.places import Written
from pnp.model.shapes import Group, Path, Shape
from pnp.stages.layout import flow, pictures
from pnp.stages.layout.cells import corners
from pnp.stages.layout.elements import Element
from pnp.stages.layout.expressions import BUDGET, PAINTED, SCALE, Scope
from pnp.stages.layout.functions import as_text, single
from pnp.stages.layout.misfits import Misfit
from pnp.stages.layout.outlines import outline
from pnp.stages.layout.rules.template import mistake
from pnp.stages.layout.templates import project_folder
from pnp.stages.layout.typesetting import ALIGNMENTS, ICON_BOX, SLACK, Style
from pnp.stages.layout.values import SIMPLE, as_colour, as_float, as_numbers, one_of

if TYPE_CHECKING:
    from pnp.stages.layout.setter import Setter

Plan = Callable[[Scope], Shape]

VERTICAL = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
FITS = {"fill": False, "fit": True}
SPELT_TYPES = {*SIMPLE, Written, Link}
_SERIAL = count()
SMALLEST_BOX = 0.1
LARGEST_SVG_STEPS = 8_000
REMEMBERED = 1024
# What recurs is the very same object each time, which saves memory here and work in the later stages.
_same_path = lru_cache(maxsize=4096, typed=True)(Path)


def _box(value: Any) -> tuple[float, ...]:
    return as_numbers(value, 4)


def _point(value: Any) -> tuple[float, ...]:
    return as_numbers(value, 2)


def _length(value: Any) -> float:
    return abs(as_float(value))


PAINT_VALUES: dict[str, Callable[[Any], Any]] = {
    "fill": as_colour,
    "stroke": as_colour,
    "line_width": _length,
    "dash": _length,
}


def _path(setter: Setter, element: Element) -> Plan:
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


def _turned(drawn: tuple[Shape, ...], box: tuple[float, ...], degrees: float) -> Group:
    x, y, width, height = box
    if degrees:
        return Group((Group(drawn, -width / 2, -height / 2),), x + width / 2, y + height / 2, rotate=degrees)
    return Group(drawn, x, y)


def _flow(setter: Setter, element: Element) -> Plan:
    def plan(scope: Scope) -> Shape:
        box, valign = element.numbers("box", scope, 4), element.choose("valign", scope, VERTICAL, 0)
        with setter.nested(element):
            drawn = flow.fitted(setter, element, scope, box[2], box[3], valign)
        return _turned(drawn, box, element.number("rotate", scope, 0))

    return plan


def _text(setter: Setter, element: Element) -> Plan:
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


def _icon(setter: Setter, element: Element) -> Plan:
    def plan(scope: Scope) -> Shape:
        name = f"{element.text('icon', scope)}:{element.text('variant', scope, '')}"
        colour = element.get("colour", scope, as_colour, None) or Style().colour
        x, y = element.numbers("at", scope, 2)
        size = element.number("size", scope)
        return Group((setter.icon(name, colour, element, scope, size),), x, y, size / ICON_BOX)

    return setter.once(plan, element, *element.values)


def _group(setter: Setter, element: Element) -> Plan:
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
        and all(
            child.is_plain and (child.type == "text" or child.type not in PLANNERS)
            for child in element.children["group"]
        )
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


def _cells(setter: Setter, element: Element) -> Plan:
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


def _art(setter: Setter, element: Element) -> Plan:
    def plan(scope: Scope) -> Shape:
        x, y, width, height = element.numbers("box", scope, 4)
        content: Shape
        if (name := element.get("picture", scope, single, None)) and min(width, height) >= SMALLEST_BOX:
            element.spend(scope, 100)
            setter.has_read_a_picture = True
            place = name.place if isinstance(name, Written) else element.values["picture"].node.place
            folder = place.source.folder if isinstance(name, Written) else project_folder(place)
            frame = pictures.Frame(
                width, height, scope.get(SCALE, 1), element.choose("fit", scope, FITS, False)
            )
            if as_text(name).lower().endswith(".svg"):
                # An SVG is drawn anew for each size.
                element.spend(scope, min(width * height * frame.scale**2 / 10, LARGEST_SVG_STEPS))
            content = pictures.picture(as_text(name), folder, frame, place, setter.warnings)
        elif element.type == "picture":
            return Group(())
        else:
            element.spend(scope, 500)
            arguments = {
                key: value(scope, _drawing_value) for key, value in element.bindings.get("with", {}).items()
            }
            drawing = element.choose("art", scope, pictures.DRAWINGS)
            content = pictures.drawing(drawing, width, height, arguments, element.place)
        return Group(
            (content,), x, y, clip=shapes.rectangle(0, 0, width, height, element.number("radius", scope, 0))
        )

    return plan


def _drawing_value(value: Any) -> Any:
    return tuple(map(single, value[:10])) if isinstance(value, tuple | list) else single(value)


PLANNERS = {
    "text": _text,
    "flow": _flow,
    "icon": _icon,
    "group": _group,
    "part": _group,
    "row": _cells,
    "grid": _cells,
    "art": _art,
    "picture": _art,
}


def plan_for(setter: Setter, element: Element) -> Plan:
    return PLANNERS.get(element.type, _path)(setter, element)
