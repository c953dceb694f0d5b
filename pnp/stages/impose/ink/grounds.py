"""What has been painted on a face so far, and so what lies under the next mark."""

from functools import lru_cache
from typing import NamedTuple

from pnp.model.outlines import Frame, Outline
from pnp.stages.impose import regions
from pnp.stages.impose.ink.colours import WHITE

# Left, top, right and bottom.
Bounds = tuple[float, float, float, float]


class Ground(NamedTuple):
    """The colour that it had `before`, and has `now`. Without a path `d`, it fills its bounds."""

    bounds: Bounds
    before: str
    now: str
    d: str | None = None
    frame: Frame = Frame()


PAPER = Ground((0, 0, 0, 0), WHITE, WHITE)


def under(grounds: list[Ground], start: complex, end: complex) -> Ground:
    """The topmost ground at the middle of a mark, unless it is a mere speck beside the mark."""
    middle = (start + end) / 2
    x, y, length = middle.real, middle.imag, abs(end - start)
    for ground in reversed(grounds):
        left, top, right, bottom = ground.bounds
        if not (left <= x <= right and top <= y <= bottom) or length > 1.5 * max(right - left, bottom - top):
            continue
        if ground.d is None or _holds(ground.d, ground.frame.inverse().place(middle)):
            return ground
    return PAPER


@lru_cache(maxsize=4096)
def _holds(d: str, point: complex) -> bool:
    return bool(regions.spans(regions.flattened(d), point, point + 1e-3))


@lru_cache(maxsize=256)
def covers(d: str, frame: Frame, outline: Outline) -> bool:
    return all(_holds(d, frame.inverse().place(corner)) for corner in outline.corners(-0.3))


def within(points: list[complex], clip: Bounds) -> Bounds:
    left, top, right, bottom = regions.bounds_of(points)
    left, top = max(left, clip[0]), max(top, clip[1])
    return left, top, max(left, min(right, clip[2])), max(top, min(bottom, clip[3]))
