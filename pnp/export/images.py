"""Faces as images of an exact number of pixels."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from PIL.Image import Image

from pnp.graphics.pages import Page, Piece
from pnp.graphics.shapes import Group, Shape
from pnp.impose.bleed import bled
from pnp.model.sizes import INCH, Size
from pnp.render.raster import render_images

# So many faces share one PDF, which bounds the memory that a big deck takes.
FACES_AT_ONCE = 70
# PDFium rounds a page's pixels up, so a page is made this much of a pixel short.
SHORTFALL = 0.05
# Millimetres of bleed that keep the paper from showing along a round edge.
FRINGE = 0.5


class ImagePlan(NamedTuple):
    """Shapes, in millimetres from the top left of an image of so many `pixels`."""

    shapes: tuple[Shape, ...]
    pixels: tuple[int, int]
    dpi: float


def pixels_of(size: Size, dpi: float) -> tuple[int, int]:
    return max(1, round(size.width * dpi / INCH)), max(1, round(size.height * dpi / INCH))


def covering(shapes: tuple[Shape, ...], size: Size, dpi: float) -> ImagePlan:
    """The trim box fills the image. It is stretched by less than a pixel, so that no edge is left pale."""
    across, down = pixels = pixels_of(size, dpi)
    width, height = across * INCH / dpi, down * INCH / dpi
    scale = max(width / size.width, height / size.height)
    x, y = (width - scale * size.width) / 2, (height - scale * size.height) / 2
    return ImagePlan((Group(shapes, x, y, scale),), pixels, dpi)


def trimmed(piece: Piece, shapes: tuple[Shape, ...], dpi: float) -> ImagePlan:
    """The corners around a circle or a hexagon take the colours of its edge."""
    if piece.outline != "rectangle":
        shapes = bled(shapes, piece.size, FRINGE, piece.outline)
    return covering(shapes, piece.size, dpi)


def turned(piece: Piece) -> Piece:
    """On its side, with its back turned the other way, so that the two still share their top edge."""
    width, height = piece.size
    return piece._replace(
        size=piece.size.turned(),
        front=(Group(piece.front, x=height, rotate=90),),
        back=(Group(piece.back, y=width, rotate=-90),) if piece.back else None,
    )


def page_of(plan: ImagePlan) -> Page:
    """A millimetre of the PDF is one pixel of the image, whatever the plan's dpi."""
    shapes, (across, down), dpi = plan
    return Page(across - SHORTFALL, down - SHORTFALL, (Group(shapes, scale=dpi / INCH),))


def images(plans: Iterable[ImagePlan]) -> Iterator[Image]:
    """One at a time, in RGB."""
    remaining = iter(plans)
    while batch := list(islice(remaining, FACES_AT_ONCE)):
        yield from render_images(map(page_of, batch), INCH)
