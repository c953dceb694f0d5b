"""What a page is made of. Lengths are millimetres from the top left; colours are `#rrggbb` or `#rrggbbaa`."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias

from pnp.graphics.glyphs import Run
from pnp.graphics.pictures import Source
from pnp.model.places import Place

POINT = 25.4 / 72

Point: TypeAlias = tuple[float, float]


Role: TypeAlias = Literal["shape", "text", "icon", "drawing", "picture", "group", "outline", "shadow"]
# The built-in drawings outline their subjects in this colour, and nothing else.
DRAWING_OUTLINE = "#1c1424"


@dataclass(frozen=True)
class Origin:
    """A shape's role, the template entry that drew it, and the card's field that the entry shows.

    A picture or an Art has the origin of the group that holds it. Shapes that differ only in origin are equal.
    """

    role: Role = field(compare=False)
    entry: Place = field(compare=False, repr=False)
    card_field: str | None = field(compare=False, repr=False)
    # What a text said before it was translated, and after.
    original: str = field(default="", compare=False, repr=False)
    translation: str = field(default="", compare=False, repr=False)


class Stop(NamedTuple):
    at: float
    colour: str


class Gradient(NamedTuple):
    """Stops from 0 at `start` to 1 at `start + across`, and the last colours beyond. A point is `x + yj`.

    `down` is square to `across`. The two are the radii of a radial gradient.
    """

    stops: tuple[Stop, ...]
    start: complex
    across: complex
    down: complex
    radial: bool = False


Fill: TypeAlias = str | Gradient


class Path(NamedTuple):
    """An SVG path. Strokes have round ends and joins; fills follow the non-zero rule."""

    d: str
    fill: Fill | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: float = 0
    origin: Origin | None = None


class Text(NamedTuple):
    """Runs in one font, from the left end of their baseline. `size` is in points, and `text` in reading order."""

    x: float
    y: float
    text: str
    font: str
    size: float
    colour: str
    tracking: float = 0
    width: float = 0
    origin: Origin | None = None
    runs: tuple[Run, ...] = ()


class Group(NamedTuple):
    """Shapes clipped to a path, scaled, turned clockwise by degrees, then moved to `x`, `y`.

    `opacity` is that of the whole: its shapes do not show through each other.
    """

    shapes: tuple[Shape, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    rotate: float = 0
    clip: str | None = None
    origin: Origin | None = None
    opacity: float = 1


class Picture(NamedTuple):
    """A source's content, stretched over a box."""

    source: Source
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Art:
    """Shapes that a PDF holds once, however often they recur. They are made only when they are printed."""

    key: str
    make: Callable[[], tuple[Shape, ...]] = field(compare=False, repr=False)
    role: Role = "group"
    # An icon's, for a file that holds only text.
    name: str = field(default="", compare=False, repr=False)


Shape: TypeAlias = Path | Text | Group | Picture | Art


def shared(shapes: tuple[Shape, ...], role: Role = "group", name: str = "") -> Art:
    return Art(hashlib.sha256(repr(shapes).encode()).hexdigest(), partial(tuple, shapes), role, name)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    r = min(radius, width / 2, height / 2)
    if r <= 0:
        return f"M{x:.3f} {y:.3f}h{width:.3f}v{height:.3f}h{-width:.3f}z"
    arc = f"a{r:.3f} {r:.3f} 0 0 1"
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{x + r:.3f} {y:.3f}h{across:.3f}{arc} {r:.3f} {r:.3f}v{down:.3f}{arc} {-r:.3f} {r:.3f}"
        f"h{-across:.3f}{arc} {-r:.3f} {-r:.3f}v{-down:.3f}{arc} {r:.3f} {-r:.3f}z"
    )


def ellipse(x: float, y: float, across: float, down: float) -> str:
    """Centred on `x`, `y`, with the two radii given."""
    arc = f"a{across:.3f} {down:.3f} 0 0 1"
    return f"M{x - across:.3f} {y:.3f}{arc} {2 * across:.3f} 0{arc} {-2 * across:.3f} 0z"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "z"


def hexagon(x: float, y: float, width: float, height: float) -> str:
    """Fills a box, with corners on its longer axis."""
    if width >= height:
        unit = [(0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)]
    else:
        unit = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    return polygon((x + across * width, y + down * height) for across, down in unit)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a distance from `x`, `y`, clockwise from three o'clock."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved toward `other` by a share from 0 to 1."""
    share = min(max(share, 0), 1)
    if len(colour) != len(other):
        colour, other = (f"{each}ff" if len(each) == 7 else each for each in (colour, other))
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()
