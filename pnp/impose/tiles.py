"""A board onto sheets, with an overlap to glue and marks to align."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from pnp.graphics.outlines import Outline
from pnp.graphics.pages import Face, Page, Piece
from pnp.graphics.shapes import Group, Path, Shape, circle, polar, polyline, rectangle, shared
from pnp.impose import marks
from pnp.impose.legend import BAND, COLOURS, Legend, line
from pnp.impose.obstacles import obstacles
from pnp.impose.options import PrintOptions
from pnp.impose.packing import Box
from pnp.impose.seams import OVERLAP, Division, divided
from pnp.impose.sheets import AS_DRAWN, ON_ONE_SIDE, Paint
from pnp.model.language import AS_WRITTEN, Language, joined, phrase
from pnp.model.sizes import Size

# Clear space beside a tile, and between it and the two lines of label below.
SIDE, FOOT = 3.0, 2.0
SEAM = OVERLAP / 2
OVERHANG = 2.0
TARGET_RADIUS = 1.6
TARGET_INSET = 5.5

PRINTED_ON = "the margin of a board's sheet"
SIDES = {"front": phrase("front"), "back": phrase("back")}
JOINING = phrase("Cut on the dashed line; glue over the sheet before, so that the targets meet.")


def _room(page: Size, margin: float) -> Box:
    x, y = margin + SIDE, margin + BAND + OVERHANG
    return Box(x, y, page.width - 2 * x, page.height - y - margin - 2 * BAND - FOOT)


def tile(
    pieces: Sequence[Piece],
    press: PrintOptions,
    caption: str,
    paint: Paint = AS_DRAWN,
    language: Language = AS_WRITTEN,
) -> list[Page]:
    """Sheets are glued over each other, so each side of a two-sided board has sheets of its own."""
    papers, pages = (press.sheet, press.sheet.turned()), []
    rooms = [Size(*_room(paper, press.margin)[2:]) for paper in papers]
    for piece in pieces:
        sides = ("front", "back") if piece.two_sided and piece.back else ("front",)
        faces = [Face(piece, piece.first_copy, side, 0, 0) for side in sides]
        divisions = [divided(piece.size, rooms, obstacles(face.shapes)) for face in faces]
        for copy, (face, division) in product(range(piece.copies), zip(faces, divisions, strict=True)):
            face = face._replace(copy=piece.first_copy + copy)
            pages += _tiles(face, papers[division.room], division, press, caption, paint, language)
    return pages


def seams_of(tiles: Iterable[Face]) -> tuple[list[float], list[float]]:
    """Across and down, of the tiles of one face."""
    boxes = [face.tile for face in tiles if face.tile]
    across, down = (sorted({box[axis] + SEAM for box in boxes})[1:] for axis in (0, 1))
    return across, down


def _extents(length: float, seams: Sequence[float]) -> list[tuple[float, float]]:
    """Where each tile starts along one side, and how long it is."""
    return [(start - SEAM, end - start + OVERLAP) for start, end in pairwise((SEAM, *seams, length - SEAM))]


def _tiles(
    face: Face,
    page: Size,
    division: Division,
    press: PrintOptions,
    caption: str,
    paint: Paint,
    language: Language,
) -> list[Page]:
    piece, margin = face.piece, press.margin
    room, across, down = _room(page, margin), division.across.positions, division.down.positions
    columns, rows = _extents(piece.size.width, across), _extents(piece.size.height, down)
    outline = Outline(piece.outline, piece.size).path()
    border = Path(
        outline, stroke=marks.CUTS[press.ink], width=marks.HAIRLINE * (2 if press.ink == "full" else 1)
    )
    board = shared(
        (Group(paint(face), clip=outline), border, *_targets(piece.size, across, down, COLOURS[press.ink]))
    )
    which = [SIDES[face.side]] * bool(piece.two_sided and piece.back)
    which += [phrase("copy {number}", number=face.copy)] * (piece.copies > 1)
    which += [phrase("set {number}", number=piece.set_number)] * bool(piece.set_number)
    around, _ = Legend(page, margin, press.ink, language=language).drawn(caption, ON_ONE_SIDE)
    pages = []
    for (row, (top, height)), (column, (left, width)) in product(enumerate(rows), enumerate(columns)):
        x, y = (page.width - width) / 2, room.y + (room.height - height) / 2
        cuts = [[(x + SEAM, y - OVERHANG), (x + SEAM, y + height + OVERHANG)]] if column else []
        cuts += [[(x - OVERHANG, y + SEAM), (x + width + OVERHANG, y + SEAM)]] if row else []
        where = phrase(
            "row {row} of {rows}, column {column} of {columns}.",
            row=row + 1,
            rows=len(rows),
            column=column + 1,
            columns=len(columns),
        )
        words = joined([joined(["", *which, where], ", "), *[JOINING] * bool(cuts)], " ")
        label = line(piece.name, words, page.width - 2 * margin, press.ink, language)
        shapes = (
            Group((Group((board,), -left, -top),), x, y, clip=rectangle(0, 0, width, height)),
            Path("".join(map(polyline, cuts)), stroke=marks.TICK_COLOUR, width=marks.HAIRLINE, dash=1.5),
            Group((label,), page.width / 2, page.height - margin - 2 * BAND),
            around,
        )
        pages.append(Page(*page, shapes, faces=(face._replace(x=x, y=y, tile=(left, top, width, height)),)))
    return pages


def _targets(size: Size, seams_x: Sequence[float], seams_y: Sequence[float], colour: str) -> list[Shape]:
    """A cut halves each, and it is whole again when two sheets are joined well."""
    centres = [
        *product(seams_x, (TARGET_INSET, *seams_y, size.height - TARGET_INSET)),
        *product((TARGET_INSET, size.width - TARGET_INSET), seams_y),
    ]
    cross = "".join(
        polyline([polar(0, 0, TARGET_RADIUS, turn), polar(0, 0, -TARGET_RADIUS, turn)]) for turn in (45, 135)
    )
    # On white, so that it shows on a dark board.
    ring = Path(circle(0, 0, TARGET_RADIUS), "#ffffff", colour, 0.15)
    return [Group((ring, Path(cross, stroke=colour, width=0.15)), x, y) for x, y in centres]
