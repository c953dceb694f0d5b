"""Opacity and gradients as PDF operators. A file holds each state, shading and mask once."""

import hashlib
from collections.abc import Callable
from typing import Any

from pnp.graphics.paint import alpha, blends, is_plain, least_alpha, solid
from pnp.graphics.shapes import POINT, Gradient, Path, Shape, Stop
from pnp.render.extents import form_box
from pnp.render.paths import outline, painted, rgb
from pnp.render.resources import Resources

# A mask is drawn in its gradient's own units, where the stops run from 0 to 1.
MASK_BOX = (-1000, -1000, 1000, 1000)


class PaintWriter:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._names: dict[object, str] = {}

    def path(self, path: Path) -> str:
        d, fill, stroke, width, dash, _ = path
        if is_plain(fill) and is_plain(stroke):
            return painted(d, fill, stroke, width, dash)
        # Viewers disagree on a translucent stroke over its own fill, unless the two are painted apart.
        operators = []
        if isinstance(path.fill, Gradient):
            operators.append(self._gradient(path.d, path.fill))
        elif path.fill:
            operators.append(self.translucent(painted(d, solid(path.fill), None, 0, 0), alpha(path.fill)))
        if path.stroke:
            line = painted(d, None, solid(path.stroke), width, dash)
            operators.append(self.translucent(line, alpha(path.stroke)))
        return " ".join(operators)

    def translucent(self, operators: str, opacity: float) -> str:
        """Each mark is translucent by itself, so they darken where they overlap."""
        if opacity == 1:
            return operators
        level = round(opacity, 4)
        state = self._named("ExtGState", level, lambda: self._put({"ca": level, "CA": level}))
        return f"q {state} gs {operators} Q"

    def group(self, shapes: tuple[Shape, ...], operators: str, opacity: float) -> str:
        """The shapes are painted together, and the result is translucent."""

        def write() -> Any:
            # Poppler composes all of a group's box, so a loose one makes it ten times as slow.
            return self._resources.form(operators, {"BBox": form_box(shapes), **_group("/DeviceRGB")})

        key = hashlib.sha256(operators.encode("latin-1")).digest()
        return self.translucent(f"{self._named('XObject', key, write)} Do", opacity)

    def _gradient(self, d: str, gradient: Gradient) -> str:
        stops, start, across, down, radial = gradient
        if not (clip := outline(d)):
            return ""
        matrix = " ".join(
            f"{each.real / POINT:.4f} {-each.imag / POINT:.4f}" for each in (across, down, start)
        )
        shading = self._named("Shading", (stops, radial), lambda: self._shading(gradient, "/DeviceRGB", _hue))
        mask = ""
        if least_alpha(gradient) < 1:
            levels = radial, *((stop.at, alpha(stop.colour)) for stop in stops)
            mask = f"{self._named('ExtGState', levels, lambda: self._mask(gradient))} gs "
        return f"q {clip} W n {matrix} cm {mask}{shading} sh Q"

    def _mask(self, gradient: Gradient) -> Any:
        """A shading has no alpha, so a second one in grey says how much of it shows."""
        shading = self._resources.name("Shading", self._shading(gradient, "/DeviceGray", _level))
        form = self._resources.form(f"{shading} sh", {"BBox": MASK_BOX, **_group("/DeviceGray")})
        return self._put({"SMask": {"Type": "/Mask", "S": "/Luminosity", "G": form}})

    def _shading(self, gradient: Gradient, space: str, channels: Callable[[Stop], str]) -> Any:
        stretches = list(blends(gradient.stops))
        function = {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": [
                {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": [channels(start)], "C1": [channels(end)]}
                for start, end in stretches
            ],
            "Bounds": [start.at for start, _ in stretches[1:]],
            "Encode": [0, 1] * len(stretches),
        }
        sort, coordinates = (3, [0, 0, 0, 0, 0, 1]) if gradient.radial else (2, [0, 0, 1, 0])
        entries = {"ShadingType": sort, "ColorSpace": space, "Coords": coordinates, "Extend": [True, True]}
        return self._put(entries | {"Function": function})

    def _put(self, entries: dict[str, Any]) -> Any:
        return self._resources.file.put(entries)

    def _named(self, category: str, key: object, write: Callable[[], Any]) -> str:
        if (category, key) not in self._names:
            self._resources.file.only_in_writer()
            self._names[category, key] = self._resources.name(category, write())
        return self._names[category, key]


def _group(space: str) -> dict[str, Any]:
    return {"Group": {"S": "/Transparency", "I": True, "CS": space}}


def _hue(stop: Stop) -> str:
    return rgb(stop.colour)


def _level(stop: Stop) -> str:
    return f"{alpha(stop.colour):.4f}"
