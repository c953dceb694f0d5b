"""The images that Tabletop Simulator cuts into cards."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from pnp.export.images import images, pixels_of, trimmed
from pnp.graphics.pages import Piece
from pnp.graphics.shapes import Shape
from pnp.model.sizes import INCH, Size
from pnp.render.png import png_bytes

MOST_COLUMNS, MOST_ROWS = 10, 7
# The last slot is what other players see of a card in a hand.
CARDS_ON_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1
LONGEST_SIDE = 4096
BEST_DPI = 300


class Grid(NamedTuple):
    columns: int
    rows: int
    dpi: float


def finest_dpi(size: Size, columns: int = 1, rows: int = 1) -> float:
    return min(
        BEST_DPI, LONGEST_SIDE // columns * INCH / size.width, LONGEST_SIDE // rows * INCH / size.height
    )


def grid_for(count: int, size: Size) -> Grid:
    """The sharpest grid with a slot to spare, and of those the smallest."""
    shapes = ((columns, max(2, math.ceil((count + 1) / columns))) for columns in range(2, MOST_COLUMNS + 1))
    grids = (
        Grid(columns, rows, finest_dpi(size, columns, rows)) for columns, rows in shapes if rows <= MOST_ROWS
    )
    return max(grids, key=lambda grid: (grid.dpi, -grid.columns * grid.rows))


def sheet(model: Piece, faces: Sequence[tuple[Shape, ...]], hidden: tuple[Shape, ...], grid: Grid) -> bytes:
    """`model` gives each face its size and outline. Slots run across, then down."""
    width, height = pixels_of(model.size, grid.dpi)
    whole = Image.new("RGB", (grid.columns * width, grid.rows * height), "white")
    slots = [*range(len(faces)), grid.columns * grid.rows - 1]
    plans = (trimmed(model, shapes, grid.dpi) for shapes in (*faces, hidden))
    for slot, image in zip(slots, images(plans), strict=True):
        whole.paste(image, (slot % grid.columns * width, slot // grid.columns * height))
    return png_bytes(whole, grid.dpi)


def single(piece: Piece, face: tuple[Shape, ...]) -> bytes:
    dpi = finest_dpi(piece.size)
    (image,) = images([trimmed(piece, face, dpi)])
    return png_bytes(image, dpi)
