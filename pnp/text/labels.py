"""One line of text outside any template, such as a sheet's label."""

from typing import NamedTuple

from pnp.graphics.shapes import Group, Shape
from pnp.text import fonts
from pnp.text.measuring import label, measurer, unlabelled
from pnp.text.paragraphs import Paragraph, Style
from pnp.text.shaping import lacking

NO_LIMIT = 1e6


class Lettering(NamedTuple):
    """`stand_ins` are faces for letters that pnp's own fonts lack."""

    size: float
    colour: str = "#000000"
    stand_ins: tuple[str, ...] = ()
    face: str = fonts.DEFAULT

    @property
    def _family(self) -> fonts.Family:
        return fonts.Family((self.face,) * 4, tuple((face,) * 4 for face in self.stand_ins))

    def length(self, text: str) -> float:
        return sum([run.width for run in measurer(self._family).runs(text)]) * self.size

    def missing(self, text: str) -> list[str]:
        return lacking(measurer(self._family).runs(text))

    def drawn(self, x: float, baseline: float, text: str, align: float = 0) -> Shape:
        """`align` is the share of it that lies to the left of `x`. A letter that no font has is a question mark."""
        if needs_other_fonts := unlabelled(text):
            text = text.translate({ord(letter): "?" for letter in self.missing(text)})
        if not (needs_other_fonts and unlabelled(text)):
            return label(x, baseline, text, self.face, self.size, self.colour, align)
        paragraph = Paragraph(
            text, Style(self._family, self.size, colour=self.colour, align="left", leading=0)
        )
        lines, drop = paragraph.lines(NO_LIMIT) or [], measurer(self._family).cap_height * self.size / 2
        shapes = paragraph.shapes(lines, NO_LIMIT, self.size, lambda _: Group(()), None)
        return Group(tuple(shapes), x - self.length(text) * align, baseline - drop)
