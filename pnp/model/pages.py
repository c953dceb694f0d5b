"""Faces, the pieces made of them, and the pages that they are printed on. Lengths are millimetres."""

from typing import NamedTuple

from pnp.model.shapes import Shape


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "mini": Size(44.45, 63.5),
    "square": Size(63.5, 63.5),
}


class Piece(NamedTuple):
    """A card, token or board. A `two_sided` back is part of the game, so it is always printed.

    `edge` is the colour of its border. Only cards with the same edge touch, so a stray cut shows no sliver.
    """

    name: str
    size: Size
    front: tuple[Shape, ...]
    back: tuple[Shape, ...] | None = None
    two_sided: bool = False
    copies: int = 1
    outline: str = "rectangle"
    edge: str | None = None


class Face(NamedTuple):
    """One printed side of one copy of a piece, at its trim box from the page's top left.

    Of a board that spans several sheets, `tile` is the part on this one: left, top, width and height.
    """

    piece: Piece
    copy: int
    side: str
    x: float
    y: float
    tile: tuple[float, float, float, float] | None = None

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return self.piece.front if self.side == "front" else self.piece.back or ()


class Page(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    bookmarks: tuple[str, ...] = ()
    faces: tuple[Face, ...] = ()
