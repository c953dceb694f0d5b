"""Evaluating a template's shapes."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pnp.model import limits, shapes
from pnp.model.findings import Finding
from pnp.model.places import Place, Written
from pnp.model.shapes import Art, Group, Path, Shape
from pnp.stages.layout import flow, pictures
from pnp.stages.layout.cells import corners
from pnp.stages.layout.elements import Element, Value, as_colour, as_numbers, bound, one_of
from pnp.stages.layout.expressions import BUDGET, SCALE, Budget, Scope
from pnp.stages.layout.functions import as_number, as_text, single
from pnp.stages.layout.outlines import outline
from pnp.stages.layout.rules.template import mistake
from pnp.stages.layout.templates import Template, project_folder
from pnp.stages.layout.typesetting import ALIGNMENTS, ICON_BOX, SMALLEST, Paragraph, Style
from pnp.stages.load.rules import limit

VERTICAL = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
FITS = {"fill": False, "fit": True}
SMALLEST_CELL = 0.1
# An icon is mostly printed at well under its box's size.
ICON_SCALE = 0.5


def _type_size(value: Any) -> float:
    if not 1 <= as_number(value) <= 200:
        raise ValueError("a type size is from 1 to 200 pt")
    return float(value)


STYLE_VALUES: dict[str, Callable[[Any], Any]] = {
    "size": _type_size,
    "min_size": _type_size,
    "bold": bool,
    "italic": bool,
    "colour": lambda value: as_colour(as_text(value)),
    "align": one_of(ALIGNMENTS),
    "leading": as_number,
    "tracking": as_number,
    "break_words": bool,
}


class Misfit(NamedTuple):
    """Texts that overflow at `size` or, given `missing` characters, cannot be printed at all."""

    place: Place
    texts: list[str]
    size: float = 0
    missing: tuple[str, ...] = ()
    # Of a row or grid: how many cells did not fit. The text is then its list's expression.
    cells: int = 0


class Setter:
    """Sets faces and pages from one template, and gathers the text that does not fit."""

    def __init__(self, template: Template) -> None:
        self.template = template
        self.warnings: list[Finding] = []
        self._style_values = {"font": one_of(template.fonts), **STYLE_VALUES}
        self.misfits: list[Misfit] = []
        # A document must hold any name that fits a card, however narrow its columns.
        self.breaks_words = False
        self.constants = bound({BUDGET: Budget(limits.TEMPLATE_STEPS)}, template.constants)
        self._icons: dict[tuple[str, str, str], Art] = {}
        self._depth = 0

    def scope(self, offered: Scope, **given: Any) -> Scope:
        """A template's constants hide what is `offered`, but not what is `given`."""
        return {**offered, **self.constants, **given, BUDGET: Budget(limits.TEMPLATE_STEPS)}

    @contextmanager
    def nested(self, element: Element) -> Iterator[None]:
        limit.enforce(self._depth, element.place, "parts are nested too deeply", limits.NESTING, "levels")
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def draw(self, elements: list[Element], scope: Scope) -> tuple[Shape, ...]:
        return tuple(
            self._shape(element, inner) for element in elements for inner in element.instances(scope)
        )

    def _shape(self, element: Element, scope: Scope) -> Shape:
        match element.type:
            case "text" | "flow":
                return self._boxed(element, scope)
            case "row" | "grid":
                return self._cells(element, scope)
            case "icon":
                name = f"{element.text('icon', scope)}:{element.text('variant', scope, '')}"
                colour = element.get("colour", scope, as_colour, None) or Style().colour
                x, y = element.numbers("at", scope, 2)
                return Group(
                    (self.icon(name, colour, element, scope),), x, y, element.number("size", scope) / ICON_BOX
                )
            case "art" | "picture":
                return self._art(element, scope)
            case "group" | "part":
                return self._group(element, scope)
        return Path(
            outline(element, scope),
            element.get("fill", scope, as_colour, None),
            element.get("stroke", scope, as_colour, None),
            abs(element.number("line_width", scope, 0.2)),
            abs(element.number("dash", scope, 0)),
        )

    def _group(self, element: Element, scope: Scope) -> Group:
        is_part = element.type == "part"
        children = (
            element.choose("part", scope, self.template.libraries["parts"])
            if is_part
            else element.children["group"]
        )
        scale = element.number("scale", scope, 1)
        with self.nested(element):
            drawn = self.draw(
                children, {**scope, **element.arguments(scope), SCALE: scope.get(SCALE, 1) * scale}
            )
        x, y = element.numbers("at", scope, 2, (0, 0))
        clip = element.get("clip", scope, lambda box: shapes.rectangle(*as_numbers(box, 5)), None)
        return Group(drawn, x, y, scale, element.number("rotate", scope, 0), clip)

    def _boxed(self, element: Element, scope: Scope) -> Group:
        x, y, width, height = element.numbers("box", scope, 4)
        valign = element.choose("valign", scope, VERTICAL, 0.5 if element.type == "text" else 0)
        with self.nested(element):
            drawn = flow.fitted(self, element, scope, width, height, valign)
        if turn := element.number("rotate", scope, 0):
            return Group((Group(drawn, -width / 2, -height / 2),), x + width / 2, y + height / 2, rotate=turn)
        return Group(drawn, x, y)

    def _cells(self, element: Element, scope: Scope) -> Group:
        x, y, room_across, room_down = element.numbers("box", scope, 4)
        width, height = element.numbers("cell", scope, 2)
        gap = element.number("gap", scope, 0)
        if "of" not in element.loops or min(width, width + gap) < SMALLEST_CELL:
            raise mistake(
                element.place, f"a {element.type} needs `of: item in list`, and a `cell` with some width"
            )
        drawn = []
        with self.nested(element):
            for inner in element.repeated("of", scope | {"width": width, "height": height}, over=scope):
                element.spend(inner, 1)
                drawn.append(self.draw(element.children[element.type], inner))
        columns = len(drawn) if element.type == "row" else max(0, int(element.number("columns", scope, 0)))
        alignment = (
            element.choose("align", scope, ALIGNMENTS, 0),
            element.choose("valign", scope, VERTICAL, 0),
        )
        spots = corners(len(drawn), columns, (width, height), gap, (room_across, room_down), alignment)
        if spots is None:
            loop = element.loops["of"][1].node
            self.misfits.append(Misfit(element.place, [getattr(loop, "text", "")], cells=len(drawn)))
        return Group(tuple(Group(cell, *spot) for cell, spot in zip(drawn, spots or (), strict=False)), x, y)

    def _art(self, element: Element, scope: Scope) -> Group:
        x, y, width, height = element.numbers("box", scope, 4)
        content: Shape
        if (name := element.get("picture", scope, single, None)) and min(width, height) >= SMALLEST_CELL:
            element.spend(scope, 100)
            place = name.place if isinstance(name, Written) else element.values["picture"].node.place
            folder = place.source.folder if isinstance(name, Written) else project_folder(place)
            frame = pictures.Frame(
                width, height, scope.get(SCALE, 1), element.choose("fit", scope, FITS, False)
            )
            content = pictures.picture(as_text(name), folder, frame, place, self.warnings)
        elif element.type == "picture":
            return Group(())
        else:
            element.spend(scope, 500)
            arguments = {
                key: value(scope, _drawing_value) for key, value in element.bindings.get("with", {}).items()
            }
            content = pictures.drawing(
                element.choose("art", scope, pictures.DRAWINGS), width, height, arguments, element.place
            )
        return Group(
            (content,), x, y, clip=shapes.rectangle(0, 0, width, height, element.number("radius", scope, 0))
        )

    def icon(self, spelt: str, colour: str, element: Element, scope: Scope) -> Art:
        name, _, variant = spelt.partition(":")
        if (name, variant, colour) not in self._icons:
            if name not in self.template.libraries["icons"]:
                raise mistake(element.place, f"there is no icon `{name}`", "define it under `icons`")
            own = {
                **self.constants,
                BUDGET: scope[BUDGET],
                "colour": colour,
                "variant": variant,
                SCALE: ICON_SCALE,
            }
            with self.nested(element):
                drawn = self.draw(self.template.libraries["icons"][name], own)
            self._icons[name, variant, colour] = shared(drawn)
        return self._icons[name, variant, colour]

    def style(self, element: Element | None, scope: Scope, *fallbacks: dict[str, Value]) -> Style:
        values = dict(self.template.styles.get("default", {}))
        own = (element.choose("style", scope, self.template.styles, {}), element.values) if element else ()
        for settings in (*fallbacks, *own):
            values |= settings
        given = {
            key: values[key](scope, convert) for key, convert in self._style_values.items() if key in values
        }
        return Style(**{"font": self.template.fonts["body"], **given})

    def paragraph(self, text: str, style: Style, element: Element, scope: Scope) -> Paragraph:
        element.spend(scope, 5 + len(text) / 10)
        paragraph = Paragraph(text, style, self.breaks_words)
        if paragraph.missing:
            self.misfits.append(
                Misfit(element.place, [text], missing=tuple(dict.fromkeys(paragraph.missing)))
            )
        return paragraph

    def overflow(self, element: Element, slab: flow.Slab) -> None:
        smallest = min((paragraph.style.size_at(0) for paragraph in slab.paragraphs), default=SMALLEST)
        self.misfits.append(
            Misfit(element.place, [paragraph.text for paragraph in slab.paragraphs], smallest)
        )


def shared(drawn: tuple[Shape, ...]) -> Art:
    """Shapes that a PDF holds once, however often they are printed."""
    return Art(hashlib.sha256(repr(drawn).encode()).hexdigest(), lambda: drawn)


def _drawing_value(value: Any) -> Any:
    return tuple(map(single, value[:10])) if isinstance(value, tuple | list) else single(value)
