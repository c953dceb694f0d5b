"""Comparing today's faces with those in a PDF."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageFilter

from pnp.graphics.outlines import Frame, Outline
from pnp.graphics.pages import Face, Page
from pnp.graphics.shapes import Group
from pnp.model.sizes import INCH, Size
from pnp.progress import tracked
from pnp.render.pdf import render_pdf
from pnp.render.reading import Letter, PrintedPage, read_pages

DPI = 101.6
PIXELS_PER_MM = DPI / INCH
# In millimetres: how far typesetting may move things, and the edges that hold cut marks or a board's targets.
SHIFT, EDGE, SEAMS = 1, 1.5, 7.5
# Of 255 levels, and of a face's pixels.
FAINT, SPECKS = 40, 0.0005
FACES_AT_ONCE = 45
PAGE = Size(297, 297)

# A face as a manifest lists it.
Listed = Mapping[str, Any]


class Likeness(IntEnum):
    DIFFERENT = 0
    SAME_WORDS = 1
    SAME = 2


def compared(pdf: Path, pairs: Sequence[tuple[Sequence[Listed], Face]]) -> list[Likeness]:
    """Each of today's faces is drawn where the printed one lies, and both are read alike."""
    verdicts = [Likeness.SAME] * len(pairs)
    spots = [(listed, face, n) for n, (tiles, face) in enumerate(pairs) for listed in tiles]
    spots.sort(key=lambda spot: spot[0]["page"])
    for start in tracked(range(0, len(spots), FACES_AT_ONCE), "Comparing"):
        batch = spots[start : start + FACES_AT_ONCE]
        indices = sorted({listed["page"] - 1 for listed, _, _ in batch})
        printed = dict(zip(indices, read_pages(pdf, indices, DPI), strict=True))
        today = render_pdf([Page(*PAGE, (_placed(listed, face),)) for listed, face, _ in batch], "")
        for (listed, face, n), now in zip(batch, read_pages(today, [*range(len(batch))], DPI), strict=True):
            verdicts[n] = min(verdicts[n], _likeness(listed, face, printed[listed["page"] - 1], now))
    return verdicts


def _placed(listed: Listed, face: Face) -> Group:
    turn, tile = listed.get("turn", 0), listed.get("board", {"left": 0, "top": 0})
    x = listed["x"] - tile["left"] + listed["width"] * (turn in (90, 180))
    y = listed["y"] - tile["top"] + listed["height"] * (turn in (180, 270))
    return Group(face.shapes, x, y, rotate=turn)


def _likeness(listed: Listed, face: Face, then: PrintedPage, now: PrintedPage) -> Likeness:
    from PIL import ImageDraw

    left, top = listed["x"], listed["y"]
    right, bottom = left + listed["width"], top + listed["height"]
    if "board" in listed:
        # Each sheet holds the words of the whole board, and then its label, which starts with the board's name.
        old, new = then.letters[: len(now.letters)], now.letters
        if not _words(then.letters[len(new) :]).startswith("".join(listed["card"].split())[:5]):
            return Likeness.DIFFERENT
    else:
        old, new = (
            [each for each in page.letters if left <= each.at.real <= right and top <= each.at.imag <= bottom]
            for page in (then, now)
        )
    if _words(old) != _words(new):
        return Likeness.DIFFERENT
    # Where lines break elsewhere, drawings grow and shrink with them. Low ink changes every colour.
    if any(abs(a.at - b.at) > SHIFT or a.colour != b.colour for a, b in zip(old, new, strict=False)):
        return Likeness.SAME_WORDS
    inside, frame = Image.new("L", now.image.size), Frame().within(_placed(listed, face))
    corners = (
        frame.place(corner) * PIXELS_PER_MM
        for corner in Outline(face.piece.outline, face.piece.size).corners(-EDGE)
    )
    ImageDraw.Draw(inside).polygon([(corner.real, corner.imag) for corner in corners], 255)
    if "board" in listed:
        left, top, right, bottom = left + SEAMS, top + SEAMS, right - SEAMS, bottom - SEAMS
    edges = [min(max(round(edge * PIXELS_PER_MM), 0), inside.width) for edge in (left, top, right, bottom)]
    box = (edges[0], edges[1], max(edges[0] + 1, edges[2]), max(edges[1] + 1, edges[3]))
    # Blurred, since the pixels of a fine line depend on where it falls between them.
    first, second = (
        page.image.crop(box).filter(ImageFilter.GaussianBlur(1.5)).reduce(2) for page in (then, now)
    )
    inside = inside.crop(box).reduce(2)
    if not ImageChops.darker(_marked(ImageChops.difference(first, second)), inside).getbbox():
        return Likeness.SAME
    strays = ImageChops.darker(ImageChops.lighter(_strays(first, second), _strays(second, first)), inside)
    return (
        Likeness.SAME if strays.histogram()[255] <= SPECKS * inside.histogram()[255] else Likeness.DIFFERENT
    )


def _words(letters: list[Letter]) -> str:
    return "".join(letter.text for letter in letters)


def _strays(image: Image.Image, other: Image.Image) -> Image.Image:
    """White where a pixel is darker or lighter than any near it in the other."""
    size = 2 * round(SHIFT * PIXELS_PER_MM / 2) + 1
    lighter = ImageChops.subtract(image, other.filter(ImageFilter.MaxFilter(size)))
    darker = ImageChops.subtract(other.filter(ImageFilter.MinFilter(size)), image)
    return _marked(ImageChops.lighter(lighter, darker))


def _marked(difference: Image.Image) -> Image.Image:
    channels = difference.point(lambda level: 255 * (level > FAINT))
    return channels.convert("L").point(lambda level: 255 * (level > 0))
