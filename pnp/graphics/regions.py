"""What a path paints, as polygons that can be measured. A point is `x + yj`."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pnp.graphics.outlines import Frame, box_corners
from pnp.graphics.path_data import steps_of

# Filled by the non-zero rule.
Region = Sequence[Sequence[complex]]
Span = tuple[float, float]


@lru_cache(maxsize=4096)
def flattened(d: str) -> Region:
    letters, numbers = steps_of(d)
    points, lines = map(complex, numbers[::2], numbers[1::2]), list[list[complex]]()
    for letter in letters:
        if letter == "m":
            lines.append([next(points)])
        elif letter == "c":
            lines[-1] += _along(lines[-1][-1], next(points), next(points), next(points))
        else:
            lines[-1].append(next(points) if letter == "l" else lines[-1][0])
    return lines


def _along(a: complex, b: complex, c: complex, d: complex) -> Iterator[complex]:
    """Enough points to stay within about 0.02 mm of a curve."""
    steps = min(64, 1 + int(6 * math.sqrt(max(abs(a - 2 * b + c), abs(b - 2 * c + d)))))
    for step in range(1, steps + 1):
        t, s = step / steps, 1 - step / steps
        yield s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d)


@lru_cache(maxsize=4096)
def bounds(d: str) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    return bounds_of([point for line in flattened(d) for point in line] or [0j])


def bounds_of(points: Sequence[complex]) -> tuple[float, float, float, float]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs), min(ys), max(xs), max(ys)


def area(d: str) -> float:
    return abs(signed_area(flattened(d)))


def signed_area(region: Region) -> float:
    """Positive where it runs clockwise."""
    return sum((start.conjugate() * end).imag for start, end in _sides(region)) / 2


def winding(region: Region, point: complex) -> int:
    """How many times a region runs clockwise round a point."""
    sides = ((a - point, b - point) for a, b in _sides(region))
    return sum(
        1 if b.imag > 0 else -1
        for a, b in sides
        if (a.imag > 0) != (b.imag > 0) and a.real + (b.real - a.real) * a.imag / (a.imag - b.imag) > 0
    )


def box_around(d: str, frame: Frame, beyond: float = 0) -> list[complex]:
    left, top, right, bottom = bounds(d)
    corners = box_corners(left - beyond, top - beyond, right + beyond, bottom + beyond)
    return [frame.turn * corner + frame.move for corner in corners]


def placed(region: Region, frame: Frame) -> Region:
    turn, move = frame
    return [[turn * point + move for point in line] for line in region]


def stroked(lines: Region, width: float) -> Region:
    """Ends and joins are taken as square."""
    steps = ((start, end) for line in lines for start, end in pairwise(line) if start != end)
    halves = ((start, end, (end - start) / abs(end - start) * width / 2) for start, end in steps)
    return [
        (start - half * (1 + 1j), end + half * (1 - 1j), end + half * (1 + 1j), start - half * (1 - 1j))
        for start, end, half in halves
    ]


def _sides(region: Region) -> Iterator[tuple[complex, complex]]:
    return (side for line in region for side in pairwise((*line, line[0])))


def spans(region: Region, start: complex, end: complex) -> list[Span]:
    """The parts of a straight line that lie in the region, from 0 at its start to 1 at its end."""
    along = placed(region, Frame(end - start, start).inverse())
    crossings = sorted(
        (a.real + (b.real - a.real) * a.imag / (a.imag - b.imag), 1 if a.imag > 0 else -1)
        for a, b in _sides(along)
        if (a.imag > 0) != (b.imag > 0)
    )
    found, winding, entered = [], 0, 0.0
    for place, direction in crossings:
        entered = entered if winding else place
        winding += direction
        if not winding:
            found.append((entered, place))
    return common(found, [(0, 1)])


def common(some: Iterable[Span], others: Sequence[Span]) -> list[Span]:
    overlaps = ((max(a, c), min(b, d)) for a, b in some for c, d in others)
    return [(start, end) for start, end in overlaps if start < end]
