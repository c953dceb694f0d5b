"""A file's values before they have types: all text, so nothing is lost to guessing."""

from typing import NamedTuple, TypeAlias

from pnp.model.places import Place


class Scalar(NamedTuple):
    text: str
    place: Place
    quoted: bool = False


class Items(NamedTuple):
    items: list["Node"]
    place: Place


class Entries(NamedTuple):
    entries: list[tuple[Scalar, "Node"]]
    place: Place


Node: TypeAlias = Scalar | Items | Entries


class Nested(str):
    """A list or record as the text of one cell. A field of such a type reads the `node` itself."""

    __slots__ = ("node",)
    node: Node


class Shown(str):
    """A cell's text, where that is not how its `value` is written plainly. A format may leave it empty."""

    __slots__ = ("value",)
    value: str


def stored(cell: str) -> str:
    return cell.value if isinstance(cell, Shown) else cell


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and (
        not node.text.strip() or not node.quoted and node.text in ("~", "null")
    )
