"""Glyphs as shapes: those in colour, and the outlines and shadows of text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz as harfbuzz
from PIL import Image

from pnp.graphics.glyphs import EM
from pnp.graphics.paint import alpha, solid
from pnp.graphics.pictures import Source
from pnp.graphics.shapes import POINT, Art, Group, Path, Picture, Point, Role, Shape, Text
from pnp.text import fonts
from pnp.text.outlines import draw_outline

# A glyph is drawn with an em of so many millimetres, and scaled to its size.
DRAWN_EM = 10
UNIT = DRAWN_EM / EM
# Pixels to the em, for a glyph that has gradients.
RASTER_EM = 512
BLUR_STEPS = 8
FOREGROUND = 0xFFFF


class Outline(NamedTuple):
    """`width` is how far it reaches beyond the letters, in millimetres."""

    colour: str
    width: float


class Shadow(NamedTuple):
    colour: str
    offset: Point
    blur: float


def _placed(text: Text) -> Iterator[tuple[int, float, float]]:
    unit, x = text.size * POINT / EM, text.x
    for run in text.runs:
        for cluster in run.clusters:
            if not cluster.text.isspace():
                yield from ((each.id, x + each.x * unit, text.y - each.y * unit) for each in cluster.glyphs)
            x += cluster.advance * unit + text.tracking


def _outline(font: fonts.Font, glyph: int) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    pen = SVGPathPen(None, lambda length: f"{length:.3f}")
    draw_outline(font, glyph, TransformPen(pen, (UNIT, 0, 0, -UNIT, 0, 0)))
    return str(pen.getCommands())


def beneath(texts: list[Text], outline: Outline | None, shadow: Shadow | None) -> list[Shape]:
    spread, shapes = outline.width if outline else 0, list[Shape]()
    if shadow:
        layers = [
            _layer(texts, shadow.colour, opacity, spread + shadow.blur * share, "shadow")
            for share, opacity in _softened(alpha(shadow.colour), BLUR_STEPS if shadow.blur else 1)
        ]
        shapes.append(Group(tuple(layers), *shadow.offset))
    if outline:
        shapes.append(_layer(texts, outline.colour, alpha(outline.colour), spread, "outline"))
    return shapes


def _softened(opacity: float, steps: int) -> Iterator[tuple[float, float]]:
    """How far each layer reaches, and how opaque it is, so that together they fade out from the letters."""
    cover = [opacity * (1 - step / steps) ** 2.5 for step in range(steps + 1)]
    for step, (inside, outside) in enumerate(pairwise(cover)):
        yield step / max(steps - 1, 1), 1 - (1 - inside) / (1 - outside)


def _layer(texts: list[Text], colour: str, opacity: float, spread: float, role: Role) -> Group:
    """It fades as a whole, or it would be darker where letters overlap."""
    glyphs = tuple(shape for text in texts for shape in _silhouette(text, solid(colour), spread, role))
    return Group(glyphs, opacity=opacity)


def _silhouette(text: Text, colour: str, spread: float, role: Role) -> list[Shape]:
    """The letters in one colour, grown by `spread` millimetres all round."""
    font, scale = fonts.font(text.font), text.size * POINT / DRAWN_EM
    width = round(2 * spread / scale, 3)

    def art(glyph: int) -> Art:
        return Art(
            f"{font.name} {glyph} {colour} {width}", partial(_grown, text.font, glyph, colour, width), role
        )

    return [Group((art(glyph),), x, y, scale) for glyph, x, y in _placed(text)]


def _grown(name: str, glyph: int, colour: str, width: float) -> tuple[Shape, ...]:
    font = fonts.font(name)
    glyphs = [layer.glyph for layer in font.face.get_glyph_color_layers(glyph)] or [glyph]
    drawn = filter(None, (_outline(font, each) for each in glyphs))
    return tuple(Path(d, colour, colour if width else None, width) for d in drawn)


def in_colour(text: Text) -> list[Shape]:
    """The glyphs of a colour font, which a PDF's fonts cannot hold."""
    font, scale, colour = fonts.font(text.font), text.size * POINT / DRAWN_EM, solid(text.colour)

    def art(glyph: int) -> Art:
        return Art(f"{font.name} {glyph} in {colour}", partial(_coloured, text.font, glyph, colour), "icon")

    opacity = alpha(text.colour)
    return [Group((art(glyph),), x, y, scale, opacity=opacity) for glyph, x, y in _placed(text)]


def _coloured(name: str, glyph: int, colour: str) -> tuple[Shape, ...]:
    font = fonts.font(name)
    box = font.shaper.get_glyph_extents(glyph)
    layers = font.face.get_glyph_color_layers(glyph)
    if box and box.width and box.height and (font.png(glyph) or font.face.glyph_has_color_paint(glyph)):
        left, top, width, height = (
            UNIT * side for side in (box.x_bearing, -box.y_bearing, box.width, -box.height)
        )
        return (Picture(_GlyphPixels(font.name, glyph, colour), left, top, width, height),)
    palette = font.face.get_color_palette(0).colors if layers and font.face.has_color_palettes else []
    painted = [(each.glyph, _hex(palette, each.color_index) or colour) for each in layers] or [
        (glyph, colour)
    ]
    return tuple(Path(d, fill) for each, fill in painted if (d := _outline(font, each)))


def _hex(palette: list[Any], index: int) -> str | None:
    if index >= min(len(palette), FOREGROUND):
        return None
    colour = palette[index]
    return (
        "#" + bytes((colour.red, colour.green, colour.blue, colour.alpha)[: 3 + (colour.alpha < 255)]).hex()
    )


@dataclass(frozen=True)
class _GlyphPixels(Source):
    """A glyph that is a PNG, or has gradients."""

    font: str
    glyph: int
    colour: str

    def pixels(self) -> Image.Image:
        font = fonts.font(self.font)
        if png := font.png(self.glyph):
            return png
        painter, box = harfbuzz.RasterPaint(), font.shaper.get_glyph_extents(self.glyph)
        painter.foreground = harfbuzz.Color(*bytes.fromhex(self.colour[1:]), 255)
        painter.scale_factor = (max(EM, box.width / 2, -box.height / 2) / RASTER_EM,) * 2
        painter.set_glyph_extents(box)
        painter.paint_glyph(font.shaper, self.glyph)
        raster = painter.render()
        size, stride = (raster.extents.width, raster.extents.height), raster.extents.stride
        return Image.frombytes("RGBA", size, raster.buffer, "raw", "BGRa", stride, -1)
