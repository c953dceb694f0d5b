"""A sheet's label and ruler, which lie along two opposite edges."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.graphics.shapes import Art, Group, Path, Shape, polyline
from pnp.model.language import AS_WRITTEN, Language, joined, phrase
from pnp.model.sizes import INCH, Size
from pnp.text.labels import Lettering

PRINTED_ON = "the ruler on a sheet, as its unit"
# The depth of the strip that each takes.
BAND = 3.0
# Where there is room, they keep this much further from the edge than the printer needs.
LEGEND_INSET = 1.4
BASELINE = 2.1
TYPE_SIZE = 6
LONGEST_LABEL = 400
COLOURS = {"full": "#444444", "low": "#8a8a8a"}
CENTIMETRES, INCHES, BETWEEN = 10, 2, 8
# Room for the name of the unit, at either end so that the ruler stays centred.
ENDS = 8


def length(text: str, language: Language = AS_WRITTEN) -> float:
    return Lettering(TYPE_SIZE, stand_ins=language.fonts).length(text)


def line(about: str, then: str, room: float, ink: str, language: Language) -> Shape:
    """Centred on 0, in a band that starts at 0. `about` comes from a deck, and gives way if it is too long."""
    text, lettering = _fitted(about, then, room, ink, language)
    return lettering.drawn(0, BASELINE, text, align=0.5)


def _fitted(about: str, then: str, room: float, ink: str, language: Language) -> tuple[str, Lettering]:
    lettering = Lettering(TYPE_SIZE, COLOURS[ink], language.fonts)
    about, then = " ".join(language.printed(about).split())[:LONGEST_LABEL], language.printed(then)
    room = round(room - lettering.length(then) - 0.5)
    if language.code and lettering.length(about) > room:
        # The title goes before the notice does, which may say that nobody has checked the translation.
        about = about.partition(". ")[2] or about
    while about.strip("…") and lettering.length(about) > room:
        about = about.removesuffix("…")[:-1] + "…"
    return about + then, lettering


class Legend(NamedTuple):
    """The label is at the bottom and the ruler at the top, or they are at the left and the right."""

    page: Size
    margin: float
    ink: str
    inset: float = 0
    sideways: bool = False
    language: Language = AS_WRITTEN

    def drawn(self, about: str, then: str, longest_ending: str = "") -> tuple[Group, Callable[[str], Group]]:
        """What many sheets can share, and a way to add the label's ending, which is each sheet's own."""
        along, deep = self.page.turned() if self.sideways else self.page
        near, far = self.margin + self.inset, deep - self.margin - self.inset - BAND
        label_at, ruler_at = (near, far) if self.sideways else (far, near)
        language = self.language
        spare = length(f" {language.printed(longest_ending)}", language) if longest_ending else 0
        text, lettering = _fitted(
            about, joined([" ", then]), along - 2 * self.margin - spare, self.ink, language
        )
        middle, baseline = (along - spare) / 2, BASELINE + label_at
        run = lettering.drawn(middle, baseline, text, align=0.5)
        after = middle - lettering.length(text) / 2 + lettering.length(f"{text} ")

        def placed(*shapes: Shape) -> Group:
            return Group(shapes, y=self.page.height, rotate=-90) if self.sideways else Group(shapes)

        scales, span = ruler(self.ink, along - 2 * self.margin - ENDS, language)
        shared = placed(Group((scales,), (along - span) / 2, ruler_at), run)
        return shared, lambda ending: placed(lettering.drawn(after, baseline, language.printed(ending)))


def ruler(ink: str, room: float, language: Language) -> tuple[Art, float]:
    """With its length. On small paper it is shorter, and then has no inches."""
    centimetres, inches = CENTIMETRES, INCHES
    lettering = Lettering(TYPE_SIZE, COLOURS[ink], language.fonts)
    if room < 10 * centimetres + BETWEEN + INCH * inches:
        centimetres, inches = min(5, int(room / 10)), int(room >= 50 + BETWEEN + INCH)
    shapes = _scale(10, centimetres, 10 if ink == "full" else 2, language.printed(phrase("cm")), lettering)
    if inches:
        imperial = _scale(INCH, inches, 8 if ink == "full" else 2, language.printed(phrase("in")), lettering)
        shapes += (Group(imperial, 10 * centimetres + BETWEEN),)
    span = 10 * centimetres + (BETWEEN + INCH * inches if inches else 0)
    return Art(f"ruler {ink} {span}", lambda: shapes), span


def _scale(unit: float, units: int, parts: int, name: str, lettering: Lettering) -> tuple[Shape, ...]:
    base = BAND - 0.3
    lines = [[(0, base), (unit * units, base)]]
    for step in range(units * parts + 1):
        height = 2.4 if step % parts == 0 else 1.2 if step % (parts // 2) == 0 else 0.6
        lines.append([(step * unit / parts, base - rise) for rise in (0, height)])
    words = [(number * unit - length(str(number)) - 0.4, str(number)) for number in range(1, units + 1)]
    words.append((unit * units + 0.5, name))
    return (
        Path("".join(map(polyline, lines)), stroke=lettering.colour, width=0.1),
        *(lettering.drawn(x, 1.8, word) for x, word in words),
    )
