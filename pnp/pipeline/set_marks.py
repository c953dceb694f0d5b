"""The mark that says which set a card is of. Any template may have drawn the card, so room is found by looking."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from pnp.graphics import regions
from pnp.graphics.outlines import Frame, Outline, box_corners
from pnp.graphics.pages import Face, Page, Piece
from pnp.graphics.shapes import Art, Group, Path, Shape, Text, rectangle, shared
from pnp.impose.sheets import Paint
from pnp.layout.safe_zone import SAFE, SHARE
from pnp.model.language import Language, phrase
from pnp.model.sizes import INCH, Size
from pnp.render.raster import render_images
from pnp.text import fonts
from pnp.text.labels import Lettering
from pnp.text.measuring import letters_box

PRINTED_ON = "the cards of a numbered set"
FONT, TYPE_SIZE = fonts.BODY.face(True, False), 6
HEIGHT, PADDING, CLEARANCE = 2.5, 1.0, 0.3
# From the plate's edge to its letters, above and below.
RIM = (HEIGHT - fonts.font(FONT).cap_height * TYPE_SIZE) / 2
# Where the safe zone has no room, the plate may come this near to the cut.
NEAREST_CUT = 0.8
PIXELS_PER_MM, MOST_PIXELS = 5, 600_000
# Neighbouring pixels that differ by more than this, of 255, are the edge of something.
EDGE = 12
# The mark would rather move this many millimetres sideways than one up from the foot.
SIDEWAYS = 12
# In a narrow band it rises to the middle, by up to this much.
MOST_LIFT = 0.5
# The share of a card's height that counts as its foot.
FOOT = 0.1
FACES_AT_ONCE = 100

Corners = Sequence[complex]


class Spot(NamedTuple):
    """The middle of the mark. One that is not `clear` lies on something."""

    x: float
    y: float
    clear: bool = True


class Taken(NamedTuple):
    """Masks of a face, which are white where it has anything at all, where it has an edge, and where it has text."""

    anything: Image.Image
    edges: Image.Image
    text: Image.Image


def _words(number: int, language: Language) -> tuple[str, Lettering]:
    lettering = Lettering(TYPE_SIZE, stand_ins=language.fonts, face=FONT)
    return language.printed(phrase("Set {number}", number=number)), lettering


def _width(number: int, language: Language) -> float:
    text, lettering = _words(number, language)
    return lettering.length(text) + 2 * PADDING


def mark(number: int, language: Language) -> Art:
    """Centred on 0, 0. Black on a white plate can be read on any card, and takes next to no ink."""
    text, lettering = _words(number, language)
    width = _width(number, language) - 0.12
    plate = rectangle(-width / 2, 0.06 - HEIGHT / 2, width, HEIGHT - 0.12, HEIGHT)
    return shared((Path(plate, "#ffffff", "#555555", 0.12), lettering.drawn(0, HEIGHT / 2 - RIM, text, 0.5)))


def spots(pieces: Sequence[Piece], paint: Paint, numbers: Iterable[int], language: Language) -> list[Spot]:
    """One for each piece. Cards of a kind have theirs in the same place, if one at the foot suits them all."""
    width = max(_width(number, language) for number in numbers)
    kinds: dict[object, list[int]] = {}
    for index, piece in enumerate(pieces):
        kinds.setdefault((piece.card and piece.card.kind.name, piece.size, piece.outline), []).append(index)
    found: dict[int, Spot] = {}
    for indices in kinds.values():
        alike = [pieces[index] for index in indices]
        search = _Search(Outline(alike[0].outline, alike[0].size), width)
        common = search.blank(reduce(ImageChops.lighter, (each.anything for each in _taken(alike, paint))))
        at_foot = common and search.is_at_foot(common)
        own = [common] * len(alike) if common and at_foot else map(search.best, _taken(alike, paint))
        found.update(zip(indices, own, strict=True))
    return [found[index] for index in range(len(pieces))]


def _scale(size: Size) -> float:
    return float(min(PIXELS_PER_MM, (MOST_PIXELS / (size.width * size.height)) ** 0.5))


def _filled(image: Image.Image, polygons: Iterable[Corners], scale: float, colour: int = 255) -> Image.Image:
    image = image.copy()
    for corners in polygons:
        ImageDraw.Draw(image).polygon([(at.real * scale, at.imag * scale) for at in corners], colour)
    return image


def _taken(pieces: Sequence[Piece], paint: Paint) -> Iterator[Taken]:
    size, remaining = pieces[0].size, iter(pieces)
    scale = _scale(size)
    while batch := list(islice(remaining, FACES_AT_ONCE)):
        pages = (Page(*size, paint(Face(piece, 1, "front", 0, 0))) for piece in batch)
        for piece, image in zip(batch, render_images(pages, scale * INCH), strict=True):
            steps = (ImageChops.difference(image, ImageChops.offset(image, *by)) for by in ((1, 0), (0, 1)))
            steepest = reduce(ImageChops.lighter, (band for step in steps for band in step.split()))
            edges = steepest.point([0] * (EDGE + 1) + [255] * (255 - EDGE))
            boxes = list(_boxes(piece.front, Frame()))
            words = [corners for corners, is_text in boxes if is_text]
            yield Taken(
                _filled(edges, (corners for corners, _ in boxes), scale),
                _filled(edges, words, scale),
                _filled(Image.new("L", image.size), words, scale),
            )


def _boxes(shapes: Iterable[Shape], frame: Frame) -> Iterator[tuple[Corners, bool]]:
    """Around each text and each illustration, with whether it is a text."""
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            yield [*map(frame.place, box_corners(*letters_box(shape)))], True
        elif isinstance(shape, Art) and shape.role == "group":
            yield from _boxes(shape.make(), frame)
        elif isinstance(shape, Group):
            inner = frame.within(shape)
            if shape.clip and shape.origin and shape.origin.role in ("picture", "drawing"):
                yield regions.box_around(shape.clip, inner), False
            else:
                yield from _boxes(shape.shapes, inner)


class _Search:
    def __init__(self, outline: Outline, width: float) -> None:
        self.outline, self.scale = outline, _scale(outline.size)
        self.window = [ceil((side + 2 * CLEARANCE) * self.scale) for side in (width, HEIGHT)]
        self.safe = min(SAFE, SHARE * min(outline.size)) - RIM

    def best(self, taken: Taken) -> Spot:
        """A plain stretch of a picture hides nothing. Failing that, the mark keeps off the text."""
        for mask in (taken.anything, taken.edges):
            if spot := self.blank(mask) or self.blank(mask, NEAREST_CUT):
                return spot if self.is_at_foot(spot) else self._apart_from_text(mask, taken.text) or spot
        width, height = self.outline.size
        spot = self.blank(taken.text) or self.blank(taken.text, NEAREST_CUT)
        return (spot or Spot(width / 2, height - NEAREST_CUT - HEIGHT / 2))._replace(clear=False)

    def is_at_foot(self, spot: Spot) -> bool:
        return spot.y > (1 - FOOT) * self.outline.size.height

    def _apart_from_text(self, mask: Image.Image, text: Image.Image) -> Spot | None:
        """Among the lines of a text, the mark would be read as a part of it."""
        near = (ImageChops.offset(text, 0, round(by * self.scale)) for by in (-HEIGHT / 2, HEIGHT / 2))
        return self.blank(reduce(ImageChops.lighter, near, mask))

    def blank(self, mask: Image.Image, inset: float | None = None) -> Spot | None:
        """The room that is nearest to the middle of the foot, and `inset` from the cut or in the safe zone."""
        inside = self.outline.corners(min(CLEARANCE - (inset or self.safe), -1.5 / self.scale))
        mask = ImageChops.lighter(mask, _filled(Image.new("L", mask.size, 255), [inside], self.scale, 0))
        # Afterwards a pixel is black only if the whole window that starts there was.
        for axis, length in enumerate(self.window):
            reach = 1
            while step := min(reach, length - reach):
                mask = ImageChops.lighter(mask, ImageChops.offset(mask, -step * (1 - axis), -step * axis))
                reach += step
        across, down = self.window
        middle, choices = (self.outline.size.width * self.scale - across) / 2, []
        for run in re.finditer(b"\0+", mask.tobytes()):
            top, first = divmod(run.start(), mask.width)
            left = min(max(middle, first), first + len(run[0]) - 1)
            choices.append((abs(left - middle) / SIDEWAYS - top, left, top))
        if not choices:
            return None
        _, left, top = min(choices)
        above = mask.crop((int(left), 0, int(left) + 1, top)).tobytes()
        lift = min((len(above) - len(above.rstrip(b"\0"))) / 2 / self.scale, MOST_LIFT)
        return Spot((left + across / 2) / self.scale, (top + down / 2) / self.scale - lift)
