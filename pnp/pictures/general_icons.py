"""Lucide's icons, which any template can name. They are lines with round ends, and so become ordinary paths."""

from collections.abc import Collection
from functools import cache, partial
from importlib import resources
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from fontTools.svgLib.path.shapes import PathBuilder

from pnp.graphics.shapes import Art, Group, Path, Shape

SIDE, LINE_WIDTH = 24, 2


def _archive() -> ZipFile:
    return ZipFile(str(resources.files("lucide") / "lucide.zip"))


@cache
def names() -> Collection[str]:
    with _archive() as archive:
        return dict.fromkeys(name.removesuffix(".svg") for name in archive.namelist())


def general_icon(name: str, colour: str, side: float) -> Art:
    """Its key is its name, so that no hash depends on the version of the set."""
    return Art(f"general icon {name} {colour} {side}", partial(_shapes, name, colour, side), "icon", name)


def _shapes(name: str, colour: str, side: float) -> tuple[Shape, ...]:
    lines, dots = _outlines(name)
    paths = (Path(lines, None, colour, LINE_WIDTH), Path(dots, colour, colour, LINE_WIDTH))
    return (Group(tuple(path for path in paths if path.d), scale=side / SIDE),)


@cache
def _outlines(name: str) -> tuple[str, str]:
    """Those that are only stroked, and those that are filled too."""
    with _archive() as archive:
        root = fromstring(archive.read(f"{name}.svg"))
    lines, dots = PathBuilder(), PathBuilder()
    for element in root:
        # Some readers draw no dot for a line of no length.
        if "x1" in element.attrib and (element.get("x1"), element.get("y1")) == (
            element.get("x2"),
            element.get("y2"),
        ):
            element.set("x2", str(float(element.attrib["x1"]) + 0.01))
        (dots if element.get("fill") == "currentColor" else lines).add_path_from_element(element)
    # A path that starts with a relative move starts from the origin.
    return "".join(f"M0 0{d}" if d[0] == "m" else d for d in lines.paths), "".join(dots.paths)
