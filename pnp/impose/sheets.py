"""Cards and tokens onto sheets, with their backs."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter

from pnp.graphics.outlines import Outline
from pnp.graphics.pages import Face, Page, Piece
from pnp.graphics.shapes import Art, Group, Path, Shape, polyline, shared
from pnp.impose import marks
from pnp.impose.bleed import bled
from pnp.impose.legend import BAND, LEGEND_INSET, Legend
from pnp.impose.options import PrintOptions
from pnp.impose.packing import Box, Grid
from pnp.impose.planning import Plan, Sheet, planned
from pnp.model.language import AS_WRITTEN, Language, phrase
from pnp.model.sizes import Size
from pnp.progress import tracked

FULL_MARK = marks.MARK_GAP + marks.MARK_LENGTH

PRINTED_ON = "the margin of a sheet"
ON_ONE_SIDE = phrase("Print at 100%, on one side.")
FLIPPING = {
    "long": phrase("Print at 100%. Flip on the long edge."),
    "short": phrase("Print at 100%. Flip on the short edge."),
}

Paint = Callable[[Face], tuple[Shape, ...]]
AS_DRAWN: Paint = attrgetter("shapes")


def impose(
    pieces: Sequence[Piece],
    press: PrintOptions,
    caption: str,
    touching: bool = True,
    paint: Paint = AS_DRAWN,
    language: Language = AS_WRITTEN,
) -> list[Page]:
    """Rectangular cards are `touching`, and share their cuts. Anything else has its own outline."""
    layout = press.layout if any(piece.back for piece in pieces) else "fronts"
    faces = [
        Face(piece, copy, side, 0, 0)
        for piece in pieces
        for copy in range(piece.first_copy, piece.first_copy + piece.copies)
        for side in (
            ("front", "back") if layout == "fronts" and piece.two_sided and piece.back else ("front",)
        )
    ]
    sheets = _folded(faces, press, touching) if layout == "gutterfold" else planned(faces, press, touching)
    pages = []
    for number, sheet in enumerate(tracked(sheets, "Imposing"), 1):
        pages += _pages(sheet, press, layout == "duplex", caption, number, len(sheets), paint, language)
    return pages


def _folded(faces: list[Face], press: PrintOptions, touching: bool) -> list[Sheet]:
    """Pieces with no back go on plain sheets, unless they fit among the others for less."""
    backed, plain = ([face for face in faces if bool(face.piece.back) == has] for has in (True, False))
    parted = planned(backed, press, touching, folded=True) + planned(plain, press, touching)
    rooms = [sheet.plan.room for sheet in parted if sheet.plan.fold]
    cells = {block.grid.cell for sheet in parted for block in sheet.blocks}
    if plain and any(all(cell.capacity(room) for cell in cells) for room in rooms):
        return min(parted, planned(faces, press, touching, folded=True), key=len)
    return parted


def _pages(
    sheet: Sheet,
    press: PrintOptions,
    duplex: bool,
    caption: str,
    number: int,
    count: int,
    paint: Paint,
    language: Language,
) -> list[Page]:
    size, fold = sheet.plan.page, sheet.plan.fold
    grids = tuple(block.grid for block in sheet.blocks)
    fronts = [
        Face(face.piece, face.copy, face.side, x, y, turn=turn)
        for grid, faces, turn in sheet.blocks
        for face, (x, y) in zip(faces, grid.spots(), strict=True)
    ]

    def page(faces: list[Face], side: str = "") -> Page:
        around, ending = _surround(sheet.plan, sheet.extent, grids, press, caption, side, count, language)
        drawn = (_drawn(face, paint(face), press.bleed) for face in faces)
        return Page(*size, (*drawn, around, ending(_numbered(number, count, side))), faces=tuple(faces))

    if not duplex:
        return [page(fronts + _behind(fronts, size, fold == "down") if fold else fronts)]
    front, back = page(fronts, "front"), page(_behind(fronts, size, press.mirrors_across(size)), "back")
    if any(press.back_offset):
        front, back = _upright(front), _moved(_upright(back), *press.back_offset)
    return [front._replace(flip=press.flip), back._replace(flip=press.flip)]


def _numbered(number: int, count: int, side: str) -> str:
    if side == "front":
        return phrase("Sheet {number} of {total}, front.", number=number, total=count)
    if side == "back":
        return phrase("Sheet {number} of {total}, back.", number=number, total=count)
    return phrase("Sheet {number} of {total}.", number=number, total=count)


@lru_cache(maxsize=64)
def _surround(
    plan: Plan,
    extent: Box,
    grids: tuple[Grid, ...],
    press: PrintOptions,
    caption: str,
    side: str,
    count: int,
    language: Language,
) -> tuple[Art, Callable[[str], Group]]:
    """The marks, the ruler and the label, which like sheets share, and a way to add a sheet's number."""
    page, fold = plan.page, plan.fold
    beside = min(extent.x, page.width - extent.right) - press.margin - press.bleed
    above = min(extent.y, page.height - extent.bottom) - press.margin - press.bleed
    sideways = above < min(beside, BAND + FULL_MARK)
    inset = min(max((beside if sideways else above) - BAND - FULL_MARK, 0), LEGEND_INSET)
    x, y = (press.margin + (inset + BAND) * taken for taken in (sideways, not sideways))
    left, top = page.width / 2 if fold == "down" else x, page.height / 2 if fold == "across" else y
    field = Box(left, top, page.width - x - left, page.height - y - top)
    # Backs carry no marks: cuts follow the fronts, and a mark that missed would show.
    shapes = [] if side == "back" else marks.cut_marks(grids, field, press.bleed, press.ink)
    how = FLIPPING[press.flip] if side else ON_ONE_SIDE
    if fold:
        shapes.append(_fold_line(field, fold))
        how = phrase("Print at 100%. Fold on the dashed line, glue, then cut.")
    legend = Legend(page, press.margin, press.ink, inset, sideways, language)
    around, ending = legend.drawn(caption, how, _numbered(count, count, side))
    return shared((*shapes, around)), ending


def _behind(fronts: Iterable[Face], page: Size, across: bool) -> list[Face]:
    """Mirrored about the page. Where top and bottom swap, a back is turned, so that it is upright once cut."""
    return [
        face._replace(side="back", x=page.width - face.x - face.size.width, turn=-face.turn % 360)
        if across
        else face._replace(side="back", y=page.height - face.y - face.size.height, turn=180 - face.turn)
        for face in fronts
        if face.piece.back
    ]


def _fold_line(field: Box, fold: str) -> Path:
    end = (field.x, field.bottom) if fold == "down" else (field.right, field.y)
    return Path(polyline([(field.x, field.y), end]), stroke=marks.INK, width=marks.HAIRLINE, dash=1.5)


def _drawn(face: Face, shapes: tuple[Shape, ...], bleed: float) -> Group:
    size, outline = face.piece.size, face.piece.outline
    x = face.x + face.size.width if face.turn in (90, 180) else face.x
    y = face.y + face.size.height if face.turn in (180, 270) else face.y
    shapes = bled(shapes, size, bleed, outline) if bleed else shapes
    shapes += face.piece.set_mark if face.side == "front" else ()
    return Group(shapes, x, y, 1, face.turn, Outline(outline, size).path(bleed))


def _upright(page: Page) -> Page:
    """Drivers turn a landscape page one way or the other, which would turn the back offset with it."""
    if page.width <= page.height:
        return page
    faces = tuple(
        face._replace(x=page.height - face.y - face.size.height, y=face.x, turn=(face.turn + 90) % 360)
        for face in page.faces
    )
    return Page(page.height, page.width, (Group(page.shapes, page.height, rotate=90),), faces=faces)


def _moved(page: Page, across: float, down: float) -> Page:
    faces = tuple(face._replace(x=face.x + across, y=face.y + down) for face in page.faces)
    return page._replace(shapes=(Group(page.shapes, across, down),), faces=faces)
