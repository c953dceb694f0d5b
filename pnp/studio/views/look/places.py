"""Where the parts of a face are, for the page to hit, outline and snap to."""

import cmath
import math
from collections.abc import Callable, Sequence
from typing import Any

from pnp.graphics.outlines import Outline, box_corners
from pnp.graphics.regions import bounds_of
from pnp.layout.safe_zone import SAFE, SHARE
from pnp.layout.tracing import Box, Traced, within
from pnp.model.schema import Kind

PAINTED = ("rect", "circle", "ellipse", "hexagon", "polygon", "path")


def is_wrapper(traced: Traced) -> bool:
    """A group that leaves its parts where they are, and so is no part of the card in its user's eyes."""
    return traced.box is None and traced.values.keys().isdisjoint(("at", "scale", "rotate"))


def places_json(entries: Sequence[Traced], key_of: Callable[[Traced], str]) -> list[dict[str, Any]]:
    """From the bottom up. `holder` is the number of the place that it is in."""
    places: list[dict[str, Any]] = []

    def add(traced: Traced, holder: int | None) -> None:
        if not is_wrapper(traced) and (corners := _corners(traced)):
            turn, move = traced.frame
            places.append(
                {
                    "key": key_of(traced),
                    "holder": holder,
                    "box": traced.box or _box_around([*map(traced.frame.inverse().place, corners)]),
                    "turn": _turn(traced),
                    "frame": [turn.real, turn.imag, move.real, move.imag],
                    "bounds": within(bounds_of(corners), traced.clip),
                    "body": _body(traced),
                }
            )
            holder = len(places) - 1
        for each in traced.inside:
            add(each, holder)

    for each in entries:
        add(each, None)
    return places


def guides_json(kind: Kind) -> dict[str, Any]:
    outline, safe = Outline(kind.outline, kind.size), min(SAFE, SHARE * min(kind.size))
    lines = {"trim": outline.corners(), "safe": outline.corners(-safe)}
    return {name: [[each.real, each.imag] for each in corners] for name, corners in lines.items()}


def _turn(traced: Traced) -> float:
    """In degrees, about the middle of its box."""
    return float(traced.values.get("rotate") or 0) if traced.box else 0


def _corners(traced: Traced) -> list[complex]:
    """On the card. What is scaled to nothing has none."""
    if not traced.frame.turn:
        return []
    if traced.box is None:
        shown = (within(bounds_of(own), each.clip) for each in traced.inside if (own := _corners(each)))
        return [corner for bounds in shown for corner in box_corners(*bounds)]
    x, y, width, height = traced.box
    middle, turn = complex(x + width / 2, y + height / 2), cmath.rect(1, math.radians(_turn(traced)))
    corners = box_corners(x, y, x + width, y + height)
    return [traced.frame.place(middle + (corner - middle) * turn) for corner in corners]


def _box_around(corners: Sequence[complex]) -> Box:
    left, top, right, bottom = bounds_of(corners)
    return left, top, right - left, bottom - top


def _body(traced: Traced) -> str:
    """A click stops at what is `solid`, finds an `outline` only at its edge, and never finds a `group` itself."""
    entry_type, values = traced.element.type, traced.values
    if entry_type in PAINTED and values.get("stroke") and not values.get("fill"):
        return "outline"
    if entry_type == "rect" or entry_type == "art" or entry_type == "picture" and values.get("picture"):
        return "solid"
    return "group" if traced.box is None else "open"
