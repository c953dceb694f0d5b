"""The fonts and icons that a sheet's user gives, put into a template."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pnp.model.places import LocatedStr
from pnp.sources.nodes import Scalar
from pnp.templating.elements import Element, read_elements
from pnp.templating.icon_files import spelt_out
from pnp.templating.own_fonts import SEMIBOLD, styled_face
from pnp.text import fonts
from pnp.text.fonts import FAMILIES, Family, Font

FAMILY_NAMES = (16, 1)
STYLES = ("regular", "bold", "italic", "bold_italic")


def grouped(names: Sequence[str]) -> list[tuple[str, ...]]:
    """For each family among these faces, the one for each style."""
    members: dict[str, list[Font]] = {}
    for face in map(fonts.font, names):
        members.setdefault(next(filter(None, map(face.face.get_name, FAMILY_NAMES)), face.name), []).append(
            face
        )
    return [tuple(_nearest(faces, style) for style in STYLES) for faces in members.values()]


def families(names: Sequence[str]) -> dict[str, Family]:
    """The first font's family takes the place of the built-in ones. Other families stand in for letters it lacks."""
    if not names:
        return {}
    first, *others = grouped(names)
    regular, bold, italic, _ = map(fonts.font, first)
    lacks = ["bold"] if bold is regular and regular.weight < SEMIBOLD else []
    lacks += ["italic"] if italic is regular and not regular.is_italic else []
    body = Family(first, tuple(others), tuple(lacks))
    titles = [(faces[1], faces[1], faces[3], faces[3]) for faces in (first, *others)]
    return dict.fromkeys(FAMILIES, body) | {"title": Family(titles[0], tuple(titles[1:]))}


def _nearest(faces: list[Font], style: str) -> str:
    weight = 700 if "bold" in style else 400
    face = min(faces, key=lambda face: (face.is_italic != ("italic" in style), abs(face.weight - weight)))
    return styled_face(face, style).name


def icons(pictures: Mapping[str, LocatedStr]) -> dict[str, list[Element]]:
    return {
        name: read_elements(spelt_out(_as_in_a_template(file)), "shape") for name, file in pictures.items()
    }


def _as_in_a_template(file: LocatedStr) -> Scalar:
    """A template's pictures are looked for in the folder above its own. A mistake in this one is still at its cell."""
    sheet = file.place.source
    return Scalar(
        file, file.place._replace(source=replace(sheet, folder=sheet.folder / "templates")), quoted=True
    )
