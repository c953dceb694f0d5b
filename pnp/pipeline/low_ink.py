"""How heavily low ink may print. It is measured, since a pale design has far less to give up than a dark one."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import floor
from operator import mul

from PIL import ImageStat

from pnp.graphics.outlines import Outline
from pnp.graphics.pages import Face, Page, Piece
from pnp.graphics.shapes import Group, Shape
from pnp.impose.ink import in_low_ink
from pnp.impose.sheets import Paint
from pnp.render.raster import render_images

# Of the ink that a piece takes in full. What is left of the quarter is for labels and marks.
AIM = 0.21
SAMPLES, STEPS = 16, 20
# At a lower resolution a fine line is drawn too wide, and seems to take more ink than it does.
DPI, LONGEST = 150, 400
# A deck's backs must look alike in any reprint, so their weight depends on no other card.
BACK_WEIGHT = 0.3
# A piece that a document shows is small, and needs heavier lines.
SHOWN_WEIGHT = 0.6


def low_ink(pieces: Sequence[Piece]) -> Paint:
    """All the pieces of a file are printed at one weight."""
    weight, redrawn = _weight(pieces), lru_cache(maxsize=8)(in_low_ink)

    def paint(face: Face) -> tuple[Shape, ...]:
        piece = face.piece
        hides = face.side == "back" and not piece.two_sided
        return redrawn(face.shapes, piece.size, piece.outline, BACK_WEIGHT if hides else weight)

    return paint


def as_shown(piece: Piece, side: tuple[Shape, ...]) -> tuple[Shape, ...]:
    return in_low_ink(side, piece.size, piece.outline, SHOWN_WEIGHT)


def _sample(pieces: Sequence[Piece]) -> Counter[int]:
    """Indices, evenly spread over the printed area."""
    areas = list(accumulate(piece.size.width * piece.size.height * piece.copies for piece in pieces))
    return Counter(bisect_left(areas, (step + 0.5) / SAMPLES * areas[-1]) for step in range(SAMPLES))


def _weight(pieces: Sequence[Piece]) -> float:
    pages, shares = [], []
    for index, share in _sample(pieces).items():
        piece = pieces[index]
        clip = Outline(piece.outline, piece.size).path()
        # The sample of a board is drawn smaller, to bound the memory that it takes.
        scale = min(1, LONGEST / max(piece.size))
        for face in filter(None, [piece.front, piece.back if piece.two_sided else None]):
            versions = (face, *(in_low_ink(face, piece.size, piece.outline, weight) for weight in (0, 1)))
            width, height = (side * scale for side in piece.size)
            pages += [Page(width, height, (Group(each, scale=scale, clip=clip),)) for each in versions]
            shares.append(share)
    inks = (
        [255 - ImageStat.Stat(image.convert("L")).mean[0] for image in render_images(pages, DPI)]
        if pages
        else []
    )
    full, lightest, heaviest = (sum(map(mul, inks[version::3], shares)) for version in range(3))
    weight = (AIM * full - lightest) / max(heaviest - lightest, 1e-6)
    return floor(min(max(weight, 0), 1) * STEPS) / STEPS
