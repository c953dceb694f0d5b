"""A sheet's label and ruler, which lie along two opposite edges."""

from functools import cache

from pnp.model.pages import Size
from pnp.model.shapes import Art, Group, Path, Shape, Text, polyline
from pnp.stages.layout import fonts

# The depth of the strip that each takes.
BAND = 3.0
BASELINE = 2.1
TYPE_SIZE = 6
LONGEST_LABEL = 400
COLOURS = {"full": "#444444", "low": "#8a8a8a"}
INCH = 25.4
CENTIMETRES, INCHES, BETWEEN = 10, 2, 8
RULER_LENGTH = 10 * CENTIMETRES + BETWEEN + INCH * INCHES


def length(text: str) -> float:
    return fonts.width(text, fonts.DEFAULT) * TYPE_SIZE


def line(about: str, then: str, room: float, ink: str) -> Text:
    """Centred on 0, in a band that starts at 0. `about` comes from a deck, and gives way if it is too long."""
    about = _shortened(about, round(room - length(then) - 0.5))
    text = about + then
    return Text(-length(text) / 2, BASELINE, text, fonts.DEFAULT, TYPE_SIZE, COLOURS[ink])


@cache
def _shortened(text: str, room: float) -> str:
    text = fonts.NEEDS_SHAPING.sub("?", " ".join(text.split())[:LONGEST_LABEL])
    text = "".join("?" if fonts.font(fonts.DEFAULT).lacks(letter) else letter for letter in text)
    while text.strip("…") and length(text) > room:
        text = text.removesuffix("…")[:-1] + "…"
    return text


def legend(about: str, then: str, page: Size, margin: float, ink: str, inset: float, sideways: bool) -> Group:
    """The label is at the bottom and the ruler at the top, or they are at the left and the right."""
    along, deep = page.turned() if sideways else page
    near, far = margin + inset, deep - margin - inset - BAND
    shapes = (
        Group((line(about, f" {then}", along - 2 * margin, ink),), along / 2, near if sideways else far),
        Group((ruler(ink),), (along - RULER_LENGTH) / 2, far if sideways else near),
    )
    return Group(shapes, y=page.height, rotate=-90) if sideways else Group(shapes)


@cache
def ruler(ink: str) -> Art:
    metric = _scale(10, CENTIMETRES, 10 if ink == "full" else 2, "cm", COLOURS[ink])
    imperial = _scale(INCH, INCHES, 8 if ink == "full" else 2, "in", COLOURS[ink])
    return Art(f"ruler {ink}", lambda: (*metric, Group(imperial, 10 * CENTIMETRES + BETWEEN)))


def _scale(unit: float, units: int, parts: int, name: str, colour: str) -> tuple[Shape, ...]:
    base = BAND - 0.3
    lines = [[(0, base), (unit * units, base)]]
    for step in range(units * parts + 1):
        height = 2.4 if step % parts == 0 else 1.2 if step % (parts // 2) == 0 else 0.6
        lines.append([(step * unit / parts, base - rise) for rise in (0, height)])
    words = [(number * unit - length(str(number)) - 0.4, str(number)) for number in range(1, units + 1)]
    words.append((unit * units + 0.5, name))
    return (
        Path("".join(map(polyline, lines)), stroke=colour, width=0.1),
        *(Text(x, 1.8, word, fonts.DEFAULT, TYPE_SIZE, colour) for x, word in words),
    )
