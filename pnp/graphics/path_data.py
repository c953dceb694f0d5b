"""An SVG path's moves, lines and cubic curves, in absolute coordinates."""

import re

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from pnp.graphics.shapes import Point

# A letter for each step, which is PDF's own: m, l, c or h. Then the x and y of their points, one after another.
Steps = tuple[str, list[float]]

_POINT = r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?+ -?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?+"
# Nearly all that the drawings make: absolute steps, with their letters and single spaces.
SIMPLE = re.compile(rf"(?:M{_POINT}(?:L{_POINT}|Q{_POINT} {_POINT}|C{_POINT} {_POINT} {_POINT})*+[Zz]?+)++")
WITHOUT_LETTERS = str.maketrans("MLQCZz", "      ")
LETTER = re.compile("[A-Za-z]")
TWO_THIRDS = 0.66666666666666667


def steps_of(d: str) -> Steps:
    if SIMPLE.fullmatch(d):
        return _simple_steps(d)
    pen = _Pen()
    parse_path(d, pen)
    return "".join(pen.letters), pen.numbers


def _simple_steps(d: str) -> Steps:
    """The very numbers that fontTools gives, to the sign of a zero, in a quarter of its time."""
    given = [*map(float, d.translate(WITHOUT_LETTERS).split())]
    if "-0" in d:
        for index in {index & ~1 for index, number in enumerate(given) if not number}:
            point = given[index] + given[index + 1] * 1j
            given[index : index + 2] = point.real, point.imag
    letters, numbers, index = "", list[float](), 0
    start = numbers
    for letter in LETTER.findall(d):
        if letter == "Q":
            x, y, u, v, end_x, end_y = *numbers[-2:], *given[index : index + 4]
            numbers += x + TWO_THIRDS * (u - x), y + TWO_THIRDS * (v - y)
            numbers += end_x + TWO_THIRDS * (u - end_x), end_y + TWO_THIRDS * (v - end_y), end_x, end_y
            letters, index = letters + "c", index + 4
        elif letter in "Zz":
            if numbers[-2:] != start:
                letters += "l"
                numbers += start
            letters += "h"
        else:
            own = given[index : (index := index + (6 if letter == "C" else 2))]
            letters, start = letters + letter.lower(), own if letter == "M" else start
            numbers += own
    return letters, numbers


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.letters: list[str] = []
        self.numbers: list[float] = []

    def _add(self, letter: str, *numbers: float) -> None:
        self.letters.append(letter)
        self.numbers += numbers

    def _moveTo(self, point: Point) -> None:
        self._add("m", *point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", *point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("c", *first, *second, *end)

    def _closePath(self) -> None:
        self._add("h")
