"""A face in low ink, painted from the bottom up.

Large fills become outlines in their own hue, shaded by their tone. Small marks stay solid.
Whatever was light on a dark ground that has gone takes that ground's hue, as strongly as it stood out.
A gradient or a translucent colour counts as the solid colour that it showed. A fade keeps only a faint tint.
"""

from typing import NamedTuple

from pnp.graphics import regions
from pnp.graphics.outlines import Frame, Outline, box_corners
from pnp.graphics.paint import alpha, average, faded, is_plain, least_alpha, over, recoloured, solid
from pnp.graphics.shapes import POINT, Art, Fill, Group, Path, Picture, Shape, Text, shared
from pnp.impose.ink.backgrounds import PAPER, Background, Backgrounds, Bounds, covers, within
from pnp.impose.ink.colours import WHITE, chroma, darkness, distance
from pnp.impose.ink.drawings import line_art
from pnp.impose.ink.icons import as_mark
from pnp.impose.ink.pictures import sketched
from pnp.impose.ink.style import PALE, TEXTURE, InkStyle, Role
from pnp.model.sizes import Size

# In square millimetres: the largest mark that stays solid, and the largest icon that is shaded deeply.
SOLID_AREA, ICON_AREA = 24, 120
# A solid that is this much longer than it is wide is a rule.
RULE = 14
# A fill of more than this share of a face is its panel.
PANEL = 0.7
# Behind a drawing, which may be of any colour.
UNKNOWN = "#707070"
# A fill that is anywhere less opaque than the first has no edge. One that is more so than the second hides text.
CLEAR, HIDING = 0.1, 0.9
# A fill that is less opaque than this may be a mere texture.
FAINT = 0.2


class _Fading(NamedTuple):
    """The opacity of the groups around a shape, and how many `grounds` lie beneath the outermost of them."""

    opacity: float = 1
    grounds: int | None = None


def in_low_ink(shapes: tuple[Shape, ...], size: Size, outline: str, weight: float) -> tuple[Shape, ...]:
    """`weight` runs from 0, the least ink that can still be read, to 1."""
    if len(shapes) == 1 and isinstance(art := shapes[0], Art):
        # A back that many cards share stays shared.
        key = f"{art.key} sparing {size} {outline} {weight}"
        return (Art(key, lambda: in_low_ink(art.make(), size, outline, weight)),)
    return _Painter(Outline(outline, size), weight).face(shapes)


def _as_paper(shape: Shape) -> Shape:
    return shape._replace(fill=WHITE, stroke=WHITE) if isinstance(shape, Path) else shape


class _Painter:
    def __init__(self, outline: Outline, weight: float) -> None:
        self.outline, self.weight = outline, weight
        self.area = outline.size.width * outline.size.height
        self.style = InkStyle(weight, min(SOLID_AREA, self.area / 100))
        self.grounds = Backgrounds(outline.size)
        # The colour of the whole face. An outline on the cut would be cut away, so it is shown further in.
        self.field: str | None = None
        self.fading = _Fading()
        # The middle of each run of text so far.
        self.words: list[complex] = []

    def face(self, shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
        painted = self._all(shapes, Frame(), (0, 0, *self.outline.size), icon=False)
        if self.field is None:
            return painted
        inset = min(1.4, min(self.outline.size) / 22)
        return (
            *painted,
            Path(self.outline.path(-inset), stroke=self.style.field(self.field), width=self.style.width),
        )

    def _all(self, shapes: tuple[Shape, ...], frame: Frame, clip: Bounds, icon: bool) -> tuple[Shape, ...]:
        return tuple(self._shape(shape, frame, clip, icon) for shape in shapes)

    def _shape(self, shape: Shape, frame: Frame, clip: Bounds, icon: bool) -> Shape:
        match shape:
            case Path():
                return self._path(shape, frame, clip, icon)
            case Text():
                return self._text(shape, frame)
            case Group() if shape.opacity < 1:
                return self._faded(shape, frame, clip, icon)
            case Group() if shape.scale:
                frame = frame.within(shape)
                clip = within(regions.box_around(shape.clip, frame), clip) if shape.clip else clip
                return Group(self._all(shape.shapes, frame, clip, icon), *shape[1:])
            case Picture() if icon and (mark := self._icon_picture(shape, frame)):
                # A faded icon is often one that is switched off, and must not look like the others.
                return Group((mark,), opacity=self.fading.opacity) if self.fading.opacity < 1 else mark
            case Picture():
                sketch, mean = sketched(shape)
                box = box_corners(shape.x, shape.y, shape.x + shape.width, shape.y + shape.height)
                return self._illustration(sketch, within([*map(frame.place, box)], clip), mean)
            case Art(role="drawing"):
                return self._illustration(line_art(shape, self.weight), clip, UNKNOWN)
            case Art(role="shadow"):
                return Group(())
            case Art(role="outline"):
                # Letters turn dark, and paper around them keeps them clear of what lies beneath.
                return Art(f"{shape.key} as paper", lambda: tuple(map(_as_paper, shape.make())), shape.role)
            case Art():
                return shared(self._all(shape.make(), frame, clip, icon=True))
        return shape

    def _faded(self, group: Group, frame: Frame, clip: Bounds, icon: bool) -> Shape:
        """Low ink is as pale as can be read already, so the opacity goes into each colour before it is chosen."""
        if not group.opacity:
            return Group(())
        outer = self.fading
        beneath = self.grounds.count if outer.grounds is None else outer.grounds
        self.fading = _Fading(outer.opacity * group.opacity, beneath)
        painted = self._shape(group._replace(opacity=1), frame, clip, icon)
        self.fading = outer
        return painted

    def _illustration(self, shape: Shape, bounds: Bounds, colour: str) -> Shape:
        opacity = self.fading.opacity
        self._lay(Background(bounds, colour, WHITE, paint=colour if opacity < 1 else None, opacity=opacity))
        return Group((shape,), opacity=opacity) if opacity < 1 else shape

    def _is_plain(self, *paints: Fill | None) -> bool:
        return self.fading.opacity == 1 and all(map(is_plain, paints))

    def _seen(self, paint: Fill, start: complex, end: complex) -> str:
        """The solid colour that a mark showed in full ink."""
        colour = average(paint)
        if alpha(colour) < 1:
            return over(faded(colour, self.fading.opacity), self.grounds.under(start, end).before)
        beneath = self.grounds.under(start, end, self.fading.grounds)
        return over(faded(colour, self.fading.opacity), beneath.before)

    def _lay(self, ground: Background) -> None:
        left, top, right, bottom = ground.bounds
        is_panel = PANEL < (right - left) * (bottom - top) / self.area <= 0.97
        if is_panel and self.field and chroma(self.field) < PALE:
            # The field was only a black or grey border.
            self.field = None
        self.grounds.add(ground)

    def _text(self, run: Text, frame: Frame) -> Text:
        left = complex(run.x, run.y - run.size * POINT / 3)
        start, end = frame.place(left), frame.place(left + run.width)
        ground = self.grounds.under(start, end)
        if not self._is_plain(run.colour):
            run = run._replace(colour=self._seen(run.colour, start, end))
            if watermark := self.style.watermark(run.colour, ground):
                return run._replace(colour=watermark)
        self.words.append((start + end) / 2)
        return self.style.text(run, ground, abs(frame.turn))

    def _path(self, path: Path, frame: Frame, clip: Bounds, icon: bool) -> Shape:
        bounds = left, top, right, bottom = within(regions.box_around(path.d, frame), clip)
        width, height, scale = right - left, bottom - top, abs(frame.turn)
        middle = complex(left, top + height / 2), complex(right, top + height / 2)
        ground, paint = self.grounds.under(*middle), None
        if not self._is_plain(path.fill, path.stroke):
            paint = path.fill
            seen_fill, seen_stroke = (
                self._seen(each, *middle) if each and alpha(average(each)) else None
                for each in (path.fill, path.stroke)
            )
            path = path._replace(fill=seen_fill, stroke=seen_stroke)
        area, fill, ribbon, field = width * height, path.fill, 0.0, self.field
        if not isinstance(fill, str):
            return self.style.stroke(path, ground, scale, max(width, height) ** 2) if path.stroke else path
        if paint and area > self.style.solid_area and self._is_texture(paint, path, ground):
            return Path(path.d, faded(max(fill, ground.before, key=darkness), TEXTURE / 2))
        if area <= 2 * self.style.solid_area and max(width, height) > RULE * min(width, height):
            painted = self.style.rule(path, fill, ground)
        elif area <= self.style.solid_area and (icon or darkness(fill) > PALE or darkness(ground.now) > PALE):
            painted = self.style.solid(path, fill, ground, icon)
        elif area > 0.97 * self.area and covers(path.d, frame, self.outline):
            self.field = fill if darkness(fill) > PALE or chroma(fill) > PALE / 2 else None
            painted = Path(path.d, WHITE)
        else:
            role = self._role(width, height, regions.area(path.d) * scale**2, icon)
            painted = self.style.hollow(path, fill, ground, scale, area, role)
            ribbon = self.style.ribbon(fill, ground, area) / scale if role == "figure" else 0
        now = average(painted.fill or WHITE)
        if paint and least_alpha(paint) < CLEAR and area > self.style.solid_area and not path.stroke:
            # A fade shades what is there already. It is no shape of its own, and has no outline.
            painted, now = Path(path.d), self.style.fade(solid(average(paint)))
            self.field = self.field if ground is PAPER else field
            self.grounds.add(Background(bounds, fill, now, path.d, frame, paint, self.fading.opacity))
        else:
            self._lay(Background(bounds, fill, now, path.d, frame, paint, self.fading.opacity))
        if paint and least_alpha(paint) * self.fading.opacity < 1 and area > self.style.solid_area:
            return self._veil(painted, recoloured(paint, now), bounds)
        if not ribbon:
            return painted
        inside = Group((Path(path.d, painted.fill, fill, 2 * ribbon),), clip=path.d)
        return Group((inside, painted._replace(fill=None)))

    def _is_texture(self, paint: Fill, seen: Path, ground: Background) -> bool:
        """A see-through colour that barely showed. Its outline would show far more, and cross the text."""
        is_faint = isinstance(paint, str) and alpha(paint) * self.fading.opacity < FAINT
        return is_faint and not seen.stroke and distance(str(seen.fill), ground.before) < TEXTURE

    def _veil(self, painted: Path, fill: Fill, bounds: Bounds) -> Shape:
        """A pale fill, as translucent as the original. It clears a sketch from behind the text that will follow."""
        left, top, right, bottom = bounds
        outline, opacity = painted._replace(fill=None), self.fading.opacity
        if least_alpha(fill) * opacity < HIDING and any(
            left <= word.real <= right and top <= word.imag <= bottom for word in self.words
        ):
            # Text beneath it has no contrast to spare.
            return outline
        return Group((Group((Path(painted.d, fill),), opacity=opacity), outline))

    def _icon_picture(self, picture: Picture, frame: Frame) -> Picture | None:
        area = picture.width * picture.height * abs(frame.turn) ** 2
        left = complex(picture.x, picture.y + picture.height / 2)
        ground = self.grounds.under(frame.place(left), frame.place(left + picture.width))
        mark = as_mark(picture, self.style, ground) if area <= ICON_AREA else None
        return mark or (picture if area <= self.style.solid_area else None)

    def _role(self, width: float, height: float, filled: float, icon: bool) -> Role:
        area = width * height
        if icon and area <= ICON_AREA:
            return "icon"
        if area > PANEL * self.area:
            return "panel"
        is_broad = area > self.area / 5 or max(width, height) > 2.5 * min(width, height)
        return "band" if is_broad and filled > 0.9 * area else "figure"
