"""SVG paths as PDF operators, in points, with y turned upward."""

from functools import lru_cache
from itertools import cycle
from operator import truediv

from pnp.graphics.path_data import steps_of
from pnp.graphics.shapes import POINT, Path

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
def painted(path: Path) -> str:
    """One in solid colours. `paints` has the others."""
    operators = outline(path.d)
    if not operators or not (path.fill or path.stroke):
        return ""
    fill = f"{rgb(path.fill)} rg " if isinstance(path.fill, str) else ""
    if not path.stroke:
        return f"{fill}{operators} f"
    stroked = f"{fill}{rgb(path.stroke)} RG {path.width / POINT:.2f} w {operators} {'B' if fill else 'S'}"
    return f"[{path.dash / POINT:.2f}] 0 d {stroked} [] 0 d" if path.dash else stroked
