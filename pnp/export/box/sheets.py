"""A box's nets on paper, with their lines and the steps to make it."""

from collections.abc import Iterator, Sequence

from pnp.export.box.artwork import Artwork
from pnp.export.box.measures import Measures
from pnp.export.box.net import Net, Panel, nets
from pnp.graphics.pages import Page
from pnp.graphics.shapes import Group, Path, Shape, mix, polygon, polyline, rectangle, shared
from pnp.impose.ink.colours import WHITE
from pnp.impose.legend import BAND, COLOURS, Legend, line
from pnp.impose.options import PrintOptions
from pnp.impose.packing import SLACK, Box
from pnp.impose.sheets import ON_ONE_SIDE
from pnp.model.language import Language, joined, phrase
from pnp.model.sizes import Size
from pnp.pipeline.set_marks import mark
from pnp.text.labels import Lettering

BLEED, FOLD_DASH, GLUE_TINT = 1, 1.2, "#f2f2f2"
PRINTED_ON = "box.pdf"
STEPS = (
    phrase("Score the dashed lines, cut on the solid line, and fold with the print outward."),
    phrase("Glue each tab 1 inside a side. Fold in the lower flaps, then glue the bottom onto tab 2."),
)
TABS = {"side tab": joined(["1", phrase("Glue")], "  "), "bottom tab": joined(["2", phrase("Glue")], "  ")}
# How much larger a set's mark is on a box than on a card, at most.
MARK_SCALE = 1.6


def _room(page: Size, margin: float) -> Box:
    """The ruler is above it, and the steps and the label are below."""
    x, y = margin + BLEED, margin + BLEED + BAND
    return Box(x, y, page.width - 2 * x, page.height - 2 * y - len(STEPS) * BAND)


def laid_flat(size: Measures, press: PrintOptions) -> tuple[Size, list[Net]] | None:
    """The page, and a net for each sheet. It is in one part if the paper has room, and else in two."""
    for parts in (1, 2):
        flat = nets(size, parts)
        for page in (press.sheet, press.sheet.turned()):
            room = _room(page, press.margin)
            if all(
                net.box.width <= room.width + SLACK and net.box.height <= room.height + SLACK for net in flat
            ):
                return page, flat
    return None


def pages(
    page: Size,
    flat: Sequence[Net],
    art: Artwork,
    press: PrintOptions,
    caption: str,
    sets: Sequence[int | None],
    language: Language,
) -> Iterator[Page]:
    room, legend = _room(page, press.margin), Legend(page, press.margin, press.ink, language=language)
    steps = [
        Group(
            (line(step, "", room.width, press.ink, language),),
            page.width / 2,
            room.bottom + BLEED + index * BAND,
        )
        for index, step in enumerate(STEPS)
    ]
    drawn = [shared(tuple(_drawn(net, art, language))) for net in flat]
    for number in sets:
        for part, (net, shapes) in enumerate(zip(flat, drawn, strict=True), 1):
            which = [phrase("Part {part} of {parts}.", part=part, parts=len(flat))] * (len(flat) > 1)
            which += [phrase("Set {number}.", number=number)] * bool(number)
            around, _ = legend.drawn(caption, joined([*which, ON_ONE_SIDE], " "))
            x = room.x + (room.width - net.box.width) / 2 - net.box.x
            y = room.y + (room.height - net.box.height) / 2 - net.box.y
            yield Page(*page, (Group((shapes, *_marks(net, number, language)), x, y), *steps, around))


def _marks(net: Net, number: int | None, language: Language) -> Iterator[Shape]:
    """At the foot of each side, where it shows on a shelf."""
    for name, box, _ in net.panels:
        if number and name == "side":
            scale = min(MARK_SCALE, box.height / 57)
            yield Group((mark(number, language),), box.x + box.width / 2, box.height * 0.87, scale, 90)


def _drawn(net: Net, art: Artwork, language: Language) -> Iterator[Shape]:
    outline = polygon(net.outline)
    yield Path(outline, art.ground, art.ground, 2 * BLEED)
    yield Group(tuple(shape for panel in net.panels for shape in _panel(panel, art, language)), clip=outline)
    # The lines stay on the finished box, so they are only as strong as it takes to follow them.
    is_pale = art.ground == WHITE
    colour = COLOURS["low"] if is_pale else mix(art.ground, WHITE, 0.55)
    folds = "".join(polyline(panel.fold) for panel in net.panels if panel.fold)
    yield Group((Path(folds, stroke=colour, width=0.15, dash=FOLD_DASH),), clip=outline)
    yield Path(outline, stroke=COLOURS["full"] if is_pale else colour, width=0.2)


def _panel(panel: Panel, art: Artwork, language: Language) -> Iterator[Shape]:
    name, box, _ = panel
    if name in art.panels:
        yield Group(art.panels[name], box.x, box.y, clip=rectangle(0, 0, box.width, box.height))
    elif name in TABS:
        # Glue holds best on bare card. The colour runs a little over the fold, so that no white shows there.
        is_upright = name == "side tab"
        bare = box._replace(x=box.x + BLEED) if is_upright else box._replace(y=box.y + BLEED)
        yield Path(rectangle(*bare), GLUE_TINT)
        words = Lettering(7, COLOURS["full"], language.fonts).drawn(0, 0.9, language.printed(TABS[name]), 0.5)
        x, y = (bare.x + box.right) / 2, (bare.y + box.bottom) / 2
        yield Group((words,), x, y, rotate=90 * is_upright)
