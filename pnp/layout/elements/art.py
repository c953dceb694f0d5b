"""Pictures and the built-in drawings."""

from dataclasses import replace
from typing import Any

from pnp.expressions.evaluator import SCALE, Scope
from pnp.expressions.functions import as_text, single
from pnp.expressions.values import as_colour, as_numbers
from pnp.graphics import shapes
from pnp.graphics.shapes import Group, Point, Shape
from pnp.layout.elements.drawings import drawing_art
from pnp.layout.evaluator import SMALLEST_BOX, Plan, TemplateEvaluator
from pnp.pictures.files import find
from pnp.templating.elements import Element

CENTRE = (0.5, 0.5)
FITS = {name: name for name in ("fill", "fit", "bleed")}
LARGEST_SVG_STEPS = 8_000


def art_plan(evaluator: TemplateEvaluator, element: Element) -> Plan:
    def plan(scope: Scope) -> Shape:
        x, y, width, height = element.numbers("box", scope, 4)
        content: Shape
        origin = element.origin
        if (name := element.get("picture", scope, single, None)) and min(width, height) >= SMALLEST_BOX:
            from pnp.layout.pictures import Frame, bleed_of, picture

            element.spend(scope, 100)
            place, folder = element.picture_at(name)
            evaluator.pictures.append((folder, as_text(name)))
            origin = replace(origin, role="picture")
            fit, file = element.choose("fit", scope, FITS, "fill"), find(as_text(name), folder, place)
            if fit == "bleed" and (bleed := bleed_of(file, width, height)):
                x, y, width, height = x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed
            focus = element.get("focus", scope, _focus, CENTRE)
            frame = Frame(width, height, scope.get(SCALE, 1), fit == "fit", focus)
            if as_text(name).lower().endswith(".svg"):
                # An SVG may have to be drawn as pixels, anew for each size.
                element.spend(scope, min(width * height * frame.scale**2 / 10, LARGEST_SVG_STEPS))
            colour = element.get("colour", scope, as_colour, None)
            content = picture(file, frame, colour, evaluator.warnings)
        elif element.type == "picture":
            return Group(())
        else:
            content = drawing_art(evaluator, element, scope, width, height)
        return Group(
            (content,),
            x,
            y,
            clip=shapes.rectangle(0, 0, width, height, element.number("radius", scope, 0)),
            origin=origin,
        )

    return plan


def _focus(value: Any) -> Point:
    """A card that leaves its field empty is cropped at its centre."""
    if value in (None, "", ()):
        return CENTRE
    x, y = as_numbers(value, 2)
    if not (0 <= x <= 1 and 0 <= y <= 1):
        raise ValueError("a focus is two shares from 0 to 1, across and down, such as [0.5, 0.2]")
    return x, y
