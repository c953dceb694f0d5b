"""Shapes as PDF operators."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, takewhile
from typing import cast

from pnp.graphics.paint import alpha, is_plain
from pnp.graphics.shapes import POINT, Art, Group, Path, Shape, Text
from pnp.model.memory import Recent
from pnp.render.paints import PaintWriter
from pnp.render.paths import outline
from pnp.render.pictures import PictureWriter
from pnp.render.resources import Resources
from pnp.render.text import PdfTextEncoder

ROUND_ENDS = "1 J 1 j"
MOST_REMEMBERED = 20
OFTEN = 20


class Painter:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self.encoder = PdfTextEncoder(resources)
        self.pictures = PictureWriter(resources)
        self.paints = PaintWriter(resources)
        self.pending: list[str] = []
        # Each shape is held beside its operators, so that no other can get its id.
        self.known: Recent[int, tuple[list[str], Shape]] = Recent(8192)
        self.grounds: Counter[tuple[Shape, ...]] = Counter()
        self.counted = 0
        self.ground_names: dict[tuple[Shape, ...], str] = {}
        self.forms: dict[str, str] = {}

    def operators(self, shapes: Iterable[Shape]) -> str:
        """Those of a page or a form."""
        outer, self.pending = self.pending, [ROUND_ENDS]
        self._paint(shapes)
        inner, self.pending = self.pending, outer
        return "\n".join(inner)

    def finish(self) -> None:
        """Writes what had to wait for the last page."""
        self.pictures.finish()
        self.encoder.embed_fonts()

    def _paint(self, shapes: Iterable[Shape]) -> None:
        """Layout gives the very same object for what recurs, so that is turned into operators once."""
        pending, recall = self.pending, self.known.get
        for shape in shapes:
            if known := recall(id(shape)):
                pending += known[0]
                continue
            start, counted = len(pending), self.counted
            self._shape(shape, 0, 0)
            # A ground counts each time, so that a PDF does not depend on which equal shapes are the same object.
            if len(pending) - start < MOST_REMEMBERED and self.counted == counted:
                self.known.keep(id(shape), (pending[start:], shape))

    def _shape(self, shape: Shape, x: float, y: float) -> None:
        """Text takes the offset into its own position; anything else has the origin moved."""
        if isinstance(shape, Group):
            inner, across, down, scale, degrees, clip, _, opacity = shape
            x, y = x + across, y + down
            if opacity < 1:
                whole = self.paints.group(inner, self.operators(inner), opacity)
                self.pending.append(f"{_transformed(x, y, scale, degrees, clip)} {whole} Q")
            elif clip or degrees or scale != 1:
                self._within(
                    _transformed(x, y, scale, degrees, clip), self._shared_ground(inner) if clip else inner
                )
            elif len(inner) == 1:
                self._shape(inner[0], x, y)
            elif inner and type(inner[0]) is Text and set(map(type, inner)) == {Text}:
                self._text(cast("tuple[Text, ...]", inner), x, y)
            elif inner:
                self._within(_moved(x, y), inner)
        elif isinstance(shape, Text):
            self._text((shape,), x, y)
        elif x or y:
            self._within(_moved(x, y), [shape])
        elif isinstance(shape, Path):
            self.pending.append(self.paints.path(shape))
        elif isinstance(shape, Art):
            self.pending.append(self._art(shape))
        else:
            self.pending.append(self.pictures.placed(shape))

    def _text(self, runs: tuple[Text, ...], x: float, y: float) -> None:
        if len(runs) == 1 and is_plain(runs[0].colour):
            self.pending.append(self.encoder.typed(runs, x, y))
            return
        for opacity, alike in groupby(runs, lambda run: alpha(run.colour)):
            self.pending.append(self.paints.translucent(self.encoder.typed(alike, x, y), opacity))

    def _shared_ground(self, shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
        """Faces mostly start with the same few paths. Once those have come often, they are held once."""
        ground = tuple(takewhile(lambda shape: type(shape) is Path, shapes))
        if len(ground) < 2:
            return shapes
        if ground not in self.ground_names:
            self.resources.file.only_in_writer()
            self.counted += 1
            self.grounds[ground] += 1
            if self.grounds[ground] < OFTEN:
                return shapes
            self.ground_names[ground] = f"ground {len(self.ground_names)}"
        return (Art(self.ground_names[ground], lambda: ground), *shapes[len(ground) :])

    def _within(self, transform: str, shapes: Iterable[Shape]) -> None:
        self.pending.append(transform)
        self._paint(shapes)
        self.pending.append("Q")

    def _art(self, art: Art) -> str:
        if art.key not in self.forms:
            self.resources.file.only_in_writer()
            form = self.resources.form(self.operators(art.make()))
            self.forms[art.key] = f"{self.resources.name('XObject', form)} Do"
        return self.forms[art.key]


def _moved(x: float, y: float) -> str:
    return _transformed(x, y, 1, 0, None)


@lru_cache(maxsize=4096)
def _transformed(x: float, y: float, scale: float, degrees: float, clip: str | None) -> str:
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    matrix = (f"{value:.6f}" for value in (cos, -sin, sin, cos))
    offset = (f"{length / POINT:.3f}" for length in (x, -y))
    numbers = " ".join(text.rstrip("0").rstrip(".") if float(text) else "0" for text in (*matrix, *offset))
    return f"q {numbers} cm {outline(clip)} W n" if clip else f"q {numbers} cm"
