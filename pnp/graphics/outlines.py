"""The line along which a piece is cut, and where a group's shapes land. A point is `x + yj`."""

import cmath
import math
from typing import NamedTuple

from pnp.graphics.shapes import Group, ellipse, polygon, rectangle
from pnp.model.sizes import Size

CIRCLE_SIDES = 96
HEXAGON = (0.5j, 0.25, 0.75, 1 + 0.5j, 0.75 + 1j, 0.25 + 1j)


class Frame(NamedTuple):
    """A turn, a scaling and a move, as the map from `point` to `turn * point + move`."""

    turn: complex = 1
    move: complex = 0

    def place(self, point: complex) -> complex:
        return self.turn * point + self.move

    def within(self, group: Group) -> "Frame":
        turn = cmath.rect(group.scale, math.radians(group.rotate)) if group.rotate else group.scale
        return Frame(self.turn * turn, self.turn * complex(group.x, group.y) + self.move)

    def inverse(self) -> "Frame":
        return Frame(1 / self.turn, -self.move / self.turn)

    def applied_to(self, group: Group) -> Group:
        scale, angle = cmath.polar(self.turn)
        return group._replace(x=self.move.real, y=self.move.imag, scale=scale, rotate=math.degrees(angle))


class Outline(NamedTuple):
    """`shape` is a rectangle, a circle or a hexagon, which fills `size`."""

    shape: str
    size: Size

    def corners(self, grown: float = 0) -> tuple[complex, ...]:
        """Clockwise, with each side moved outward by `grown`. A circle has many short sides."""
        sides = _sides(self)
        return tuple(
            start - 1j * grown * (before + after) / (1 + (after / before).real)
            for (_, before), (start, after) in zip(sides[-1:] + sides[:-1], sides, strict=True)
        )

    def path(self, grown: float = 0) -> str:
        width, height = self.size
        if self.shape == "circle":
            return ellipse(width / 2, height / 2, width / 2 + grown, height / 2 + grown)
        if self.shape == "hexagon":
            return polygon_of(self.corners(grown))
        return rectangle(0 - grown, 0 - grown, width + 2 * grown, height + 2 * grown)

    def depth(self, point: complex) -> float:
        """How far inside a point is. It is negative outside."""
        width, height = self.size
        if self.shape == "rectangle":
            return min(point.real, point.imag, width - point.real, height - point.imag)
        if self.shape == "circle" and width == height:
            return width / 2 - abs(point - complex(width, height) / 2)
        return min(((point - start) / along).imag for start, along in _sides(self))

    def box_depth(self, box: tuple[float, float, float, float], frame: tuple[complex, complex]) -> float:
        """That of the outermost corner of a box, in a Frame."""
        (shape, (width, height)), (turn, move) = self, frame
        if shape == "rectangle" and turn == 1:
            x, y, (left, top, right, bottom) = move.real, move.imag, box
            return min(x + left, y + top, width - x - right, height - y - bottom)
        return min(self.depth(turn * corner + move) for corner in box_corners(*box))


def box_corners(left: float, top: float, right: float, bottom: float) -> tuple[complex, ...]:
    return complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)


def polygon_of(points: tuple[complex, ...]) -> str:
    return polygon((point.real, point.imag) for point in points)


def _sides(outline: Outline) -> list[tuple[complex, complex]]:
    """Where each side starts, and its direction."""
    width, height = outline.size
    if outline.shape == "circle":
        unit = [0.5 + 0.5j + cmath.rect(0.5, math.tau * n / CIRCLE_SIDES) for n in range(CIRCLE_SIDES)]
    elif outline.shape == "hexagon":
        unit = [point if width >= height else point * 1j + 1 for point in map(complex, HEXAGON)]
    else:
        unit = list(box_corners(0, 0, 1, 1))
    points = [complex(point.real * width, point.imag * height) for point in unit]
    ends = points[1:] + points[:1]
    return [(start, (end - start) / abs(end - start)) for start, end in zip(points, ends, strict=True)]
