"""SVG paths as PDF operators, in points, with y turned upward."""

from functools import lru_cache
from itertools import cycle
from operator import truediv

from pnp.graphics.path_data import steps_of
from pnp.graphics.shapes import POINT, Fill

_POINT = "%.2f %.2f "
OPERATORS = str.maketrans({"m": f"{_POINT}m ", "l": f"{_POINT}l ", "c": f"{_POINT * 3}c ", "h": "h "})


@lru_cache(maxsize=16384)
def number(hundredths: int) -> str:
    return f"{hundredths / 100:.2f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def outline(d: str) -> str:
    letters, numbers = steps_of(d)
    return letters.translate(OPERATORS)[:-1] % tuple(map(truediv, numbers, cycle((POINT, -POINT))))


@lru_cache(maxsize=1024)
def rgb(colour: str) -> str:
    """Without its alpha."""
    return " ".join(f"{channel / 255:.3g}" for channel in bytes.fromhex(colour[1:7]))


@lru_cache(maxsize=1024)
def painted(d: str, fill: Fill | None, stroke: str | None, width: float, dash: float) -> str:
    """A path in solid colours. `paints` has the others."""
    operators = outline(d)
    if not operators or not (fill or stroke):
        return ""
    inside = f"{rgb(fill)} rg " if isinstance(fill, str) else ""
    if not stroke:
        return f"{inside}{operators} f"
    stroked = f"{inside}{rgb(stroke)} RG {width / POINT:.2f} w {operators} {'B' if inside else 'S'}"
    return f"[{dash / POINT:.2f}] 0 d {stroked} [] 0 d" if dash else stroked
