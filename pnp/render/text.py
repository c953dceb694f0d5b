"""Shaped text as PDF operators."""

from collections.abc import Iterable
from functools import lru_cache

from pnp.graphics.shapes import POINT, Text
from pnp.render.font_subsets import FontSubset
from pnp.render.paths import number, rgb
from pnp.render.resources import Resources
from pnp.text import fonts

HUNDREDTHS = 100 / POINT

_points = lru_cache(maxsize=256)("{:g}".format)


class PdfTextEncoder:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._subsets: list[FontSubset] = []
        self._current: dict[str, FontSubset] = {}

    def _subset(self, font: str) -> FontSubset:
        if (subset := self._current.get(font)) is None or subset.is_full:
            self._resources.file.only_in_writer()
            subset = self._current[font] = FontSubset(fonts.font(font), self._resources)
            self._subsets.append(subset)
        return subset

    @property
    def has_full_subset(self) -> bool:
        """From then on, a letter may have another code than it had."""
        return any(subset.is_full for subset in self._subsets)

    def embed_fonts(self) -> None:
        for subset in self._subsets:
            subset.embed()

    def typed(self, texts: Iterable[Text], left: float, top: float) -> str:
        """Positions are from the text before, so that lines which are alike compress well."""
        operators = ["BT"]
        last_x = last_y = 0
        last_font, last_size, last_colour, last_tracking = "", 0.0, "", 0.0
        for x, y, _, font, size, colour, tracking, _, _, runs in texts:
            if colour != last_colour:
                operators.append(f"{rgb(colour)} rg")
                last_colour = colour
            if tracking != last_tracking:
                operators.append(f"{tracking / POINT:.4f} Tc")
                last_tracking = tracking
            if font != last_font or size != last_size:
                subset, last_font, last_size = self._subset(font), font, size
                operators.append(f"{subset.name} {_points(size)} Tf")
            across, down = round((left + x) * HUNDREDTHS), round((top + y) * HUNDREDTHS)
            shown = f"[({''.join(map(subset.__getitem__, runs))})]TJ"
            # Colour glyphs are drawn as shapes. Their text is there unseen, to be searched and copied.
            shown = f"3 Tr {shown} 0 Tr" if subset.font.has_colour else shown
            operators.append(f"{number(across - last_x)} {number(last_y - down)} Td {shown}")
            last_x, last_y = across, down
        operators.append("0 Tc ET" if last_tracking else "ET")
        return " ".join(operators)
