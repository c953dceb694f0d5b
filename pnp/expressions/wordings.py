"""A template's text with values in it, as whole sentences for a translator."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from jinja2 import nodes

from pnp.text import markup

# More choices than this in one text are translated each by itself.
MOST_WORDINGS = 8

Condition = tuple[nodes.Node, bool]


class Slot(NamedTuple):
    """A value that is put in. One that names an icon, or is a brace, `is_verbatim`."""

    name: str
    node: nodes.Node
    is_verbatim: bool


class Wording(NamedTuple):
    """What a text says while its `conditions` hold."""

    conditions: tuple[Condition, ...]
    pieces: tuple[str | Slot, ...]

    @property
    def slots(self) -> list[Slot]:
        return [piece for piece in self.pieces if isinstance(piece, Slot)]

    @property
    def pattern(self) -> str:
        return "".join([piece if isinstance(piece, str) else f"{{{piece.name}}}" for piece in self.pieces])


_Draft = tuple[tuple[Condition, ...], tuple[nodes.Node, ...]]


def wordings(text: nodes.Concat) -> list[Wording]:
    """Where a sentence chooses between a few of its own words, each way of saying it stands whole."""
    drafts: list[_Draft] = [((), tuple(text.nodes))]
    if any(_says_something(part) for part in text.nodes if isinstance(part, nodes.Const)):
        drafts = _drafts(text) or drafts
    return [Wording(conditions, tuple(_pieces(parts))) for conditions, parts in drafts]


def _words(node: nodes.Node | None) -> str | None:
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else None


def _says_something(node: nodes.Node | None) -> bool:
    match node:
        case nodes.Concat():
            return any(map(_says_something, node.nodes))
        case nodes.CondExpr():
            return _says_something(node.expr1) or _says_something(node.expr2)
    # Half of an icon's name may stand on either side of a value.
    outside_icons = re.sub(
        f"^[^{markup.ICON_START}]*{markup.ICON_END}|{markup.ICON_START}[^{markup.ICON_END}]*$",
        "",
        _words(node) or "",
    )
    return markup.has_words(outside_icons)


def _drafts(node: nodes.Node | None) -> list[_Draft]:
    """Empty if there are too many."""
    drafts: list[_Draft] = [((), (node,) if node else ())]
    if isinstance(node, nodes.CondExpr) and _says_something(node):
        branches = [(holds, _drafts(each)) for holds, each in ((True, node.expr1), (False, node.expr2))]
        drafts = [(((node.test, holds), *rest), parts) for holds, each in branches for rest, parts in each]
        drafts = drafts if all(each for _, each in branches) else []
    elif isinstance(node, nodes.Concat):
        drafts = [((), ())]
        for part in node.nodes:
            pairs = product(drafts, _drafts(part))
            drafts = [(a + b, first + second) for (a, first), (b, second) in pairs if _agree(a, b)]
            drafts = drafts if len(drafts) <= MOST_WORDINGS else []
    return drafts if len(drafts) <= MOST_WORDINGS else []


def _agree(some: tuple[Condition, ...], others: tuple[Condition, ...]) -> bool:
    return not any(test == other and holds != too for (test, holds), (other, too) in product(some, others))


def _pieces(parts: tuple[nodes.Node, ...]) -> Iterator[str | Slot]:
    names: list[str] = []
    is_in_icon = False

    def slot(stem: str, node: nodes.Node, is_verbatim: bool) -> Slot:
        names.append(stem)
        return Slot(stem if names.count(stem) == 1 else f"{stem}_{names.count(stem)}", node, is_verbatim)

    has_values = any(_words(part) is None for part in parts)
    for part in parts:
        if (words := _words(part)) is None:
            yield slot("icon" if is_in_icon else _name(part), part, is_in_icon)
            continue
        for piece in re.split("([{}])", words):
            yield slot("brace", nodes.Const(piece), True) if has_values and piece in ("{", "}") else piece
        if (start := words.rfind(markup.ICON_START)) != (end := words.rfind(markup.ICON_END)):
            is_in_icon = start > end


def _name(node: nodes.Node) -> str:
    """The field or name that it first reads, which tells a translator what will stand there."""
    match node:
        case nodes.Getattr(attr=name) | nodes.Name(name=name):
            # ICU takes only such names, and a number at the end tells two alike apart.
            return name if re.fullmatch("[A-Za-z][A-Za-z0-9_]*(?<![0-9])", name) else "value"
        case nodes.CondExpr():
            inner = [node.expr1, node.test]
        case nodes.Call():
            inner = list(node.args)
        case _:
            inner = [each for each in node.iter_child_nodes() if isinstance(each, nodes.Expr)]
    return next((name for name in map(_name, inner) if name != "value"), "value")
