"""SVG pictures. svg2pdf makes their vectors, and resvg their pixels where those are needed."""

import io
import math
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from pnp.graphics.pictures import Crop, Source, Vectors, glimpse_size
from pnp.model import limits
from pnp.pictures.files import PictureFile, Unusable
from pnp.pictures.rules import picture as mistakes
from pnp.pictures.rules.picture_feature import Feature
from pnp.pictures.svg.converting import converted
from pnp.pictures.svg.document import Document, read_svg

# The longer side of the canvas for vectors. It matters only to the precision of their numbers.
CANVAS = 1000
# More vectors than this would stall a viewer or a printer.
MOST_PDF_BYTES = 20_000_000
# Converting small drawings a second time, to print them, would add a quarter to the time of a build.
MOST_BYTES_KEPT = 16_000
NO_VECTORS = Feature(
    "shapes that cannot be kept as vectors, so it prints as pixels",
    "simplify it, or see that svg2pdf-py is installed",
)


class DrawingFacts(NamedTuple):
    """It has `pdf_objects` if they are small."""

    size: tuple[float, float]
    as_vectors: bool
    pdf_objects: bytes | None
    takes_colour: bool
    unsupported: tuple[Feature, ...]


@lru_cache(maxsize=limits.CARDS)
def drawing_facts(file: PictureFile) -> DrawingFacts:
    """It converts the file, so that a drawing which passes a check also prints."""
    with file.read() as data:
        document = read_svg(data)
        objects = None if document.needs_pixels else _attempted(document)
    unsupported = document.unsupported + (() if objects or document.needs_pixels else (NO_VECTORS,))
    takes_colour = b"currentcolor" in data.replace(b"\0", b"").lower()
    kept = objects if objects and len(objects) <= MOST_BYTES_KEPT else None
    return DrawingFacts(document.size, bool(objects), kept, takes_colour, unsupported)


def drawing(file: PictureFile, crop: Crop, size: tuple[int, int], colour: str | None) -> Source:
    facts = drawing_facts(file)
    colour = colour if facts.takes_colour else None
    if facts.as_vectors:
        return Drawing(file, crop, size, colour, facts.pdf_objects)
    _try(source := DrawnPixels(file, crop, size, colour))
    return source


def _attempted(document: Document) -> bytes | None:
    try:
        objects = _pdf_objects(document, None)
    except Unusable as error:
        if error.finding is mistakes.too_slow:
            raise
        return None
    return objects if len(objects) <= MOST_PDF_BYTES else None


def _pdf_objects(document: Document, colour: str | None) -> bytes:
    width, height = (side * CANVAS / max(document.size) for side in document.size)
    return converted(document.text(width, height, colour), "pdf")


@dataclass(frozen=True)
class DrawnPixels(Source):
    """A part of an SVG, at a `size` in pixels. `colour` is its `currentColor`."""

    file: PictureFile
    crop: Crop
    size: tuple[int, int]
    colour: str | None

    def glimpse(self) -> Image.Image:
        return replace(self, size=glimpse_size(self.size)).pixels()

    def pixels(self) -> Image.Image:
        scale = min(1, math.sqrt(limits.PICTURE_PIXELS / math.prod(self.size)))
        width, height = (max(1, round(side * scale)) for side in self.size)
        with self.file.read() as data:
            svg = read_svg(data).cropped(self.crop).text(width, height, self.colour)
            return Image.open(io.BytesIO(converted(svg, "png")), formats=["PNG"]).convert("RGBA")


@dataclass(frozen=True)
class Drawing(DrawnPixels, Vectors):
    # Those of the file as it stands, if they are small.
    kept_objects: bytes | None = field(default=None, compare=False, repr=False)

    def pdf_objects(self) -> bytes:
        if self.kept_objects and not self.colour:
            return self.kept_objects
        with self.file.read() as data:
            return _pdf_objects(read_svg(data), self.colour)

    def coarser(self, times: int) -> Source:
        return replace(self, size=(math.ceil(self.size[0] / times), math.ceil(self.size[1] / times)))

    def uncropped(self) -> "Drawing":
        return replace(self, crop=Crop(), size=(1, 1))

    def recoloured(self, colour: str) -> "Drawing":
        return replace(self, colour=colour)


@lru_cache(maxsize=limits.CARDS)
def _try(source: DrawnPixels) -> None:
    """A filter's work grows with the size, so a drawing that prints as pixels is checked at each."""
    source.pixels()
