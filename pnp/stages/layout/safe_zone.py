"""How near a piece's text comes to its cut."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pnp.model.outlines import Frame, Outline, box_corners
from pnp.model.pages import Piece
from pnp.model.shapes import POINT, Art, Group, Shape, Text
from pnp.stages.layout import fonts

# Text keeps this far inside the trim or, on a small piece, this share of its shorter side.
SAFE, SHARE = 3.0, 1 / 21
# Letters do not quite fill their boxes.
TOLERANCE = 0.15
ASCENT, DESCENT = 0.72 * POINT, 0.2 * POINT
DESCENDERS = frozenset("gjpqyQβµ(),;[]")


class Stray(NamedTuple):
    """`depth` is how far inside the trim the text is, and `safe` how far it should be."""

    depth: float
    safe: float
    text: str
    side: str


def stray_text(piece: Piece) -> Stray | None:
    """The text that is nearest to the cut, if it is outside the safe zone."""
    outline = Outline(piece.outline, piece.size)
    strays = _strays(piece.front, outline, "front")
    if (back := piece.back) and len(back) == 1 and isinstance(back[0], Art):
        strays += _shared_strays(back[0], outline)
    elif back:
        strays += _strays(back, outline, "back")
    return min(strays, default=None)


@lru_cache(maxsize=256)
def _shared_strays(back: Art, outline: Outline) -> list[Stray]:
    return _strays(back.make(), outline, "back")


def _strays(shapes: tuple[Shape, ...], outline: Outline, side: str) -> list[Stray]:
    safe = min(SAFE, SHARE * min(outline.size))
    least, strays = safe - TOLERANCE, []
    right, bottom = outline.size.width - least, outline.size.height - least

    def measure(shapes: Iterable[Shape], frame: Frame) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                measure(shape.shapes, frame.within(shape))
            elif isinstance(shape, Text) and shape.text.strip():
                depth = min(outline.depth(frame.place(corner)) for corner in _box(shape))
                if depth < least:
                    strays.append(Stray(depth, safe, shape.text.strip(), side))

    def skim(shapes: Iterable[Shape], x: float, y: float) -> None:
        """Nearly all text is upright in a rectangle, and plainly safe. This passes it in a few sums."""
        for shape in shapes:
            if type(shape) is Text:
                left, base, size = x + shape.x, y + shape.y, shape.size
                if not (
                    left >= least
                    and least + ASCENT * size <= base <= bottom - DESCENT * size
                    and left + fonts.width(shape.text, shape.font) * size + shape.tracking * len(shape.text)
                    <= right
                ):
                    measure((shape,), Frame(1, complex(x, y)))
            elif type(shape) is Group and shape.shapes:
                if shape.scale == 1 and not shape.rotate:
                    skim(shape.shapes, x + shape.x, y + shape.y)
                elif len(shape.shapes) > 1 or type(shape.shapes[0]) is not Art:
                    measure((shape,), Frame(1, complex(x, y)))

    if outline.shape == "rectangle":
        skim(shapes, 0, 0)
    else:
        measure(shapes, Frame())
    return strays


def _box(run: Text) -> tuple[complex, ...]:
    text = run.text.rstrip()
    right = run.x + fonts.width(text, run.font) * run.size + run.tracking * (len(text) - 1)
    drop = 0 if DESCENDERS.isdisjoint(text) else DESCENT * run.size
    return box_corners(run.x, run.y - ASCENT * run.size, right, run.y + drop)
