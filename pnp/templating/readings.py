"""Describing entries whose outcome follows from measuring: by how they are written, and by all that they read."""

from collections.abc import Collection, Iterator
from typing import Any

from jinja2 import nodes

from pnp.expressions.card_text import fields_named
from pnp.expressions.evaluator import BUDGET, Expression, Scope, closure
from pnp.expressions.functions import as_text
from pnp.expressions.recall import PLAIN
from pnp.expressions.values import MISTAKES, Value
from pnp.sources.nodes import Scalar
from pnp.templating.elements import Element
from pnp.templating.spelling import digest, file_digest, spelt
from pnp.templating.templates import Template
from pnp.text import markup

# The names that layout sets for what is inside an entry.
SET_INSIDE = {"flow": {"width"}, "figure": {"height"}} | dict.fromkeys(
    ("row", "grid", "name"), {"width", "height"}
)
# The filters that look into cards and records, with the fields that they read unasked.
LOOKING: dict[str, tuple[str, ...]] = dict.fromkeys(("map", "sort", "selectattr", "rejectattr"), ())
LOOKING |= {"names": ("name", "dated"), "copies": ("count",), "labelled": ("label", "value")}
LIBRARIES = {"part": "parts", "include": "snippets"}

Names = frozenset[str]


class Reading:
    """Each largest part of an expression that needs no measuring, and no name set in these entries, is a read.

    `keys` are the fields that the rest may take from the cards and records that are read; None if it may take any.
    """

    def __init__(
        self, template: Template, elements: list[Element], scope: Scope, unknown: Collection[str] = ()
    ) -> None:
        self.template, self._scope = template, scope
        self.keys: set[str] | None = set()
        self.reads: dict[str, Expression] = {}
        self.pictures: list[tuple[Element, Value]] = []
        # A picture's name is made of a name set in here, so only layout can tell which file it is.
        self.hides_pictures = False
        self.icons: set[str] = set()
        # Some text that is read has a card's fields put into it, so it is that text which names the keys.
        self._fills = False
        self._named_in_literals: set[str] = set()
        self._visited: set[tuple[Element, Names]] = set()
        measured = template.measured_constants
        names = frozenset(measured).union(unknown)
        source = [*(self._value(value, names) for value in measured.values()), self._entries(elements, names)]
        self.source = digest(" ".join(source))
        self._last: list[tuple[Any, str]] = [(None, "None")] * len(self.reads)

    def described(self, scope: Scope) -> str:
        scope[BUDGET].spend(len(self.reads) / 4)
        read = [_attempted(each, scope) for each in self.reads.values()]
        # Most reads give the very same word or number on card after card.
        self._last = last = [
            before if each is before[0] and type(each) in PLAIN else (each, spelt(each, scope, self.keys))
            for each, before in zip(read, self._last, strict=True)
        ]
        values = [text for _, text in last]
        if self._fills and self.keys is not None:
            keys = self.keys | self._named_in_literals | fields_named(" ".join(values))
            values = [spelt(each, scope, keys) for each in read]
        for element, value in self.pictures:
            if name := _attempted(value.expression, scope):
                values.append(file_digest(element.picture_at(name)[1], as_text(name)))
        return f"{self.source}({' '.join(values)})"

    def _entries(self, elements: list[Element], names: Names) -> str:
        return f"({';'.join(' '.join(self._entry(element, names)) for element in elements)})"

    def _entry(self, element: Element, names: Names) -> Iterator[str]:
        yield element.type
        if (element, names) in self._visited:
            return
        self._visited.add((element, names))
        self._scope[BUDGET].spend(1)
        inner = frozenset(SET_INSIDE.get(element.type, ()))
        for key, (name, items) in element.loops.items():
            yield f"{key} {name} in {self._value(items, names)}"
            names, inner = (
                (names | {name, "index"}, inner) if key == "for" else (names, inner | {name, "index"})
            )
        if "if" in element.values:
            yield f"if {self._value(element.values['if'], names)}"
        for name, value in element.bindings.get("let", {}).items():
            yield f"{name}={self._value(value, names)}"
            names |= {name}
        arguments, values = element.bindings.get("with", {}), element.values
        for name, value in sorted([*values.items(), *arguments.items()], key=lambda each: each[0]):
            yield f"{name}={self._value(value, names)}"
        inner = names.union(inner, arguments)
        yield from (self._entries(element.children[key], inner) for key in sorted(element.children))
        if element.type in LIBRARIES:
            library = self.template.libraries[LIBRARIES[element.type]]
            yield from (
                self._entries(library[name], inner) for name in choices(values[element.type], library)
            )
        if element.type in ("text", "table", "head"):
            yield from self._type(element, inner)
        if element.type == "icon":
            self.icons.update(choices(values["icon"], self.template.libraries["icons"]))
        if picture := values.get("picture"):
            if picture.measures or picture.names & names:
                self.hides_pictures = True
            else:
                self.pictures.append((element, picture))

    def _type(self, element: Element, names: Names) -> Iterator[str]:
        styles, fonts, own = self.template.styles, self.template.fonts, element.values
        named = [name for key in ("style", "head_style") if key in own for name in choices(own[key], styles)]
        layers = [styles.get(name, {}) for name in ("default", *named)]
        yield from (f"{key}={self._value(layer[key], names)}" for layer in layers for key in sorted(layer))
        chosen = [
            name for layer in (*layers, own) if "font" in layer for name in choices(layer["font"], fonts)
        ]
        yield from (fonts[name].identity for name in ("body", *chosen))

    def _value(self, value: Value, names: Names) -> str:
        if not isinstance(value.node, Scalar):
            return f"[{','.join(f'{key}={self._value(each, names)}' for key, each in value.members.items())}]"
        try:
            return self._node(value.tree(value.node), names)
        except MISTAKES:
            return "mistake"

    def _node(self, node: nodes.Node, names: Names) -> str:
        if isinstance(node, nodes.Const):
            text = as_text(node.value)
            self._named_in_literals |= fields_named(text)
            self._may_name_icons(markup.ICON_START in markup.ICON.sub("", text))
            self.icons.update(name.partition(":")[0] for name in markup.ICON.findall(text))
            return spelt(node.value, self._scope)
        inside = [node, *node.find_all(nodes.Node)]
        used = {each.name for each in inside if isinstance(each, nodes.Name)}
        measures = any(isinstance(each, nodes.Filter) and each.name in ("width", "widest") for each in inside)
        if isinstance(node, nodes.Expr) and not measures and not used & names:
            self.reads.setdefault(repr(node), closure(node))
            return f"read {list(self.reads).index(repr(node))}"
        self._note_keys(node)
        own = [getattr(node, key) for key in ("name", "attr", "op", "key") if hasattr(node, key)]
        own += [node.node.name] if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) else []
        parts = node.iter_child_nodes(exclude=("node",) if isinstance(node, nodes.Call) else ())
        own += ["from the start"] if isinstance(node, nodes.Slice) and node.start is None else []
        return f"{type(node).__name__}({' '.join([*own, *(self._node(part, names) for part in parts)])})"

    def _note_keys(self, node: nodes.Node) -> None:
        keys: list[Any] = []
        if isinstance(node, nodes.Getattr):
            keys = [nodes.Const(node.attr)]
        elif isinstance(node, nodes.Getitem) and not isinstance(node.arg, nodes.Slice):
            keys = [node.arg]
        elif isinstance(node, nodes.Filter):
            self._may_name_icons(node.name in ("markup", "fields"))
            if node.name == "fields":
                self._fills = True
                # Text that is put together here may name any field.
                keys = list(node.find_all(nodes.Concat))
            if node.name in LOOKING:
                keys = [
                    *node.args[:1],
                    *(each.value for each in node.kwargs),
                    *map(nodes.Const, LOOKING[node.name]),
                ]
        if self.keys is not None and all(isinstance(key, nodes.Const) for key in keys):
            self.keys.update(as_text(key.value) for key in keys)
        else:
            self.keys = None

    def _may_name_icons(self, any_icon: bool) -> None:
        self.icons.update(self.template.libraries["icons"] if any_icon else ())


def _attempted(read: Expression, scope: Scope) -> Any:
    """A read that fails may stand in a branch that is never taken."""
    try:
        return read(scope)
    except MISTAKES:
        return None


def choices(value: Value, library: Collection[str]) -> list[str]:
    """The entries of a library that a value may name."""
    if isinstance(value.node, Scalar) and not value.code:
        return [name for name in [value.node.text.partition(":")[0]] if name in library]
    return sorted(library)
