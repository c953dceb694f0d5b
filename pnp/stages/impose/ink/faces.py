"""A face in low ink, painted from the bottom up.

Large fills become outlines in their own hue. Small marks stay solid. Whatever was light on a dark ground
that has gone takes that ground's hue, as strongly as it stood out before.
"""

import math

from pnp.model.outlines import Frame, Outline, box_corners
from pnp.model.pages import Size
from pnp.model.shapes import POINT, Art, Group, Path, Picture, Shape, Text
from pnp.stages.impose import regions
from pnp.stages.impose.ink.colours import WHITE, between, chroma, darkness, tint, toned
from pnp.stages.impose.ink.drawings import is_drawing, line_art
from pnp.stages.impose.ink.grounds import Bounds, Ground, Grounds, covers, within
from pnp.stages.impose.ink.pictures import sketched
from pnp.stages.layout import fonts
from pnp.stages.layout.setter import shared

# In square millimetres: the largest mark that stays solid, and the largest fill that keeps a tint.
SOLID_AREA, TINTED_AREA = 24, 700
# A solid that is this much longer than it is wide is a rule.
RULE = 14
# A darkness or a chroma below this is next to none.
PALE = 0.15
# On a ground darker than this, marks need all their contrast.
TINTED = 0.22
# Behind a drawing, which may be of any colour.
UNKNOWN = "#707070"


def sparing(shapes: tuple[Shape, ...], size: Size, outline: str, weight: float) -> tuple[Shape, ...]:
    """`weight` runs from 0, the least ink that can still be read, to 1."""
    if len(shapes) == 1 and isinstance(art := shapes[0], Art):
        # A back that many cards share stays shared.
        key = f"{art.key} sparing {size} {outline} {weight}"
        return (Art(key, lambda: sparing(art.make(), size, outline, weight)),)
    return _Painter(Outline(outline, size), weight).face(shapes)


class _Painter:
    def __init__(self, outline: Outline, weight: float) -> None:
        self.outline, self.weight = outline, weight
        self.area = outline.size.width * outline.size.height
        self.solid_area = min(SOLID_AREA, self.area / 100)
        self.line, self.width = between(0.16, 0.6, weight), between(0.17, 0.24, weight)
        self.grounds = Grounds(outline.size)
        # The colour of the whole face. An outline on the cut would be cut away, so it is shown further in.
        self.field: str | None = None

    def face(self, shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
        painted = self._all(shapes, Frame(), (0, 0, *self.outline.size), icon=False)
        if self.field is None:
            return painted
        inset = min(1.4, min(self.outline.size) / 22)
        return (*painted, Path(self.outline.path(-inset), stroke=self._line(self.field), width=self.width))

    def _all(self, shapes: tuple[Shape, ...], frame: Frame, clip: Bounds, icon: bool) -> tuple[Shape, ...]:
        return tuple(self._shape(shape, frame, clip, icon) for shape in shapes)

    def _shape(self, shape: Shape, frame: Frame, clip: Bounds, icon: bool) -> Shape:
        match shape:
            case Path():
                return self._path(shape, frame, clip, icon)
            case Text():
                return self._text(shape, frame)
            case Group() if shape.scale:
                frame = frame.within(shape)
                clip = within(regions.box_around(shape.clip, frame), clip) if shape.clip else clip
                return Group(self._all(shape.shapes, frame, clip, icon), *shape[1:])
            case Picture():
                sketch, average = sketched(shape)
                box = box_corners(shape.x, shape.y, shape.x + shape.width, shape.y + shape.height)
                self._lay(Ground(within([*map(frame.place, box)], clip), average, WHITE))
                return sketch
            case Art() if is_drawing(shape):
                self._lay(Ground(clip, UNKNOWN, WHITE))
                return line_art(shape, self.weight)
            case Art():
                return shared(self._all(shape.make(), frame, clip, icon=True))
        return shape

    def _lay(self, ground: Ground) -> None:
        left, top, right, bottom = ground.bounds
        is_panel = 0.7 < (right - left) * (bottom - top) / self.area <= 0.97
        if is_panel and self.field and chroma(self.field) < PALE:
            # The field was only a black or grey border.
            self.field = None
        self.grounds.add(ground)

    def _mark(self, colour: str, ground: Ground, least: float) -> str:
        """The colour of text, a line or a small solid, now that its ground may have changed."""
        contrast = darkness(colour) - darkness(ground.before)
        if ground.before == ground.now:
            return colour
        if darkness(ground.now) > 0.5:
            return ground.now if abs(contrast) < 0.1 else colour if contrast < 0 else WHITE
        if darkness(ground.now) > TINTED and abs(contrast) > 0.1:
            least = min(darkness(ground.now) + least, 0.9)
            return toned(colour if contrast > 0 else ground.before, least, least)
        if contrast >= 0:
            return toned(colour, min(least, 3 * contrast), 1)
        strength = min(max(1.2 * -contrast, least), 0.8)
        return toned(colour if chroma(colour) > 0.25 else ground.before, strength, strength)

    def _line(self, colour: str) -> str:
        """A colour may mean something. So a hue is never too pale to be told, and grey stays paler than black."""
        most = max(self.line, 0.24) if chroma(colour) > PALE else self.line * min(0.2 + darkness(colour), 1)
        return toned(colour, 0.6 * most, most)

    def _text(self, run: Text, frame: Frame) -> Text:
        start = complex(run.x, run.y - run.size * POINT / 3)
        end = start + fonts.width(run.text, run.font) * run.size
        ground = self.grounds.under(frame.place(start), frame.place(end))
        colour = self._mark(run.colour, ground, 0.6)
        if darkness(ground.now) > TINTED:
            return run._replace(colour=colour)
        # Large type stays legible in a lighter tone.
        large = min(max(run.size * abs(frame.turn) - 9, 0) / 9, 1)
        most = between(between(0.42, 0.28, large), between(0.95, 0.72, large), self.weight**0.55)
        return run._replace(colour=toned(colour, min(darkness(run.colour) + 0.2, 0.42, most), most))

    def _path(self, path: Path, frame: Frame, clip: Bounds, icon: bool) -> Path:
        bounds = left, top, right, bottom = within(regions.box_around(path.d, frame), clip)
        width, height, scale = right - left, bottom - top, abs(frame.turn)
        ground = self.grounds.under(complex(left, top + height / 2), complex(right, top + height / 2))
        area, fill = width * height, path.fill
        if not fill:
            return self._stroke(path, ground, scale, max(width, height) ** 2) if path.stroke else path
        if area <= 2 * self.solid_area and max(width, height) > RULE * min(width, height):
            painted = Path(path.d, toned(self._mark(fill, ground, 0.2), 0, self.line / 2))
        elif area <= self.solid_area and (icon or darkness(fill) > PALE or darkness(ground.now) > PALE):
            painted = self._solid(path, fill, ground, between(0.42 if icon else 0.25, 1, self.weight))
        elif area > 0.97 * self.area and covers(path.d, frame, self.outline):
            self.field = fill if darkness(fill) > PALE or chroma(fill) > PALE / 2 else None
            painted = Path(path.d, WHITE)
        else:
            painted = self._hollow(path, fill, ground, scale, area)
        self._lay(Ground(bounds, fill, painted.fill or WHITE, path.d, frame))
        return painted

    def _solid(self, path: Path, fill: str, ground: Ground, most: float) -> Path:
        if path.stroke and path.stroke != fill:
            return path._replace(fill=toned(fill, 0, most), stroke=toned(path.stroke, 0, most))
        colour = toned(
            fill if chroma(fill) > 0.25 and darkness(fill) > 0.3 else self._mark(fill, ground, 0.3), 0, most
        )
        return path._replace(fill=colour, stroke=path.stroke and colour)

    def _hollow(self, path: Path, fill: str, ground: Ground, scale: float, area: float) -> Path:
        share = min(0.25, between(0.5, 2.2, self.weight) / math.sqrt(area + self.solid_area + 1))
        # Grey looks like dirt.
        share *= 0.5 if chroma(fill) < PALE < darkness(fill) else 1
        inside = tint(fill, share) if area <= TINTED_AREA * between(0.4, 1, self.weight) else WHITE
        if darkness(fill) > (2 * PALE if path.stroke else PALE) or chroma(fill) > 0.25:
            return Path(path.d, inside, self._line(fill), self.width / scale, path.dash)
        if path.stroke or darkness(ground.before) > PALE:
            own = max(fill, path.stroke or fill, key=darkness)
            line = self._line(own if darkness(own) > PALE else ground.before)
            # A panel within a frame needs less of a line than the frame.
            line = line if path.stroke or area < TINTED_AREA else toned(line, 0, self.line / 2)
            return Path(path.d, inside, line, 0.8 * self.width / scale, path.dash)
        return Path(path.d, inside, fill, self.width / scale)

    def _stroke(self, path: Path, ground: Ground, scale: float, area: float) -> Path:
        colour, width = self._mark(path.stroke or WHITE, ground, 0.3), path.width * scale
        if area <= self.solid_area or darkness(ground.now) > TINTED:
            return path._replace(stroke=toned(colour, 0, between(0.36, 1, self.weight)))
        thinner = min(width, max(self.width, width / 3))
        # A line that is left broad is paler, and one that was faint stays fainter than the rest.
        most = min(
            self.line * (self.width / max(thinner, self.width)) ** 0.3,
            darkness(colour) * between(0.4, 1, self.weight),
        )
        return path._replace(stroke=toned(colour, 0, most), width=thinner / scale)
